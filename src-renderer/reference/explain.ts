import { isKeyOf } from '@shared/lists'
import { en } from '@shared/locales/en'
import { say, type Text } from '@shared/locales/message'
import type { RuleKey } from '@shared/rules/fight/step'
import { PANELS } from '../games/panels'

export function explain(key: RuleKey): Text[] {
  const written = `explain.${key}`
  if (isKeyOf(en, written)) return [say(written)]
  return Object.values(PANELS).flatMap((game) => game.explainRecord?.(key) ?? [])
}
