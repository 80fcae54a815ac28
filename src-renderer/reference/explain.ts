import { say, type Text } from '@shared/locales/message'
import { explainRecord } from '@shared/rules/d100/abilities/explain'
import { isAbilityKey, type RuleKey } from '@shared/rules/fight/step'

export function explain(key: RuleKey): Text[] {
  return isAbilityKey(key) ? explainRecord(key) : [say(`explain.${key}`)]
}
