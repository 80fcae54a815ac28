import { say, type Text } from '@shared/locales/message'
import { isAbilityKey, type RuleKey } from '@shared/rules/fight/step'
import { PANELS } from '../games/panels'

export function explain(key: RuleKey): Text[] {
  if (!isAbilityKey(key)) return [say(`explain.${key}`)]
  return Object.values(PANELS).flatMap((game) => game.explainRecord?.(key) ?? [])
}
