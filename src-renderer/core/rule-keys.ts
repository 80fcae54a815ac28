import { isKeyOf } from '@shared/lists'
import { en } from '@shared/locales/en'
import type { RuleKey } from '@shared/rules/fight/step'

export function isRuleKey(key: string | null | undefined): key is RuleKey {
  return isKeyOf(en, `rule.${key}`)
}

export const RULE_KEYS = Object.keys(en)
  .filter((key) => key.startsWith('rule.'))
  .map((key) => key.slice('rule.'.length))
  .filter(isRuleKey)
