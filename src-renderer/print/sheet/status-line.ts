import type { Text } from '@shared/locales/message'
import { remindersOn } from '@shared/rules/fight/reminders'
import { RULE_SETS, type AnyFighter } from '@shared/rules/games'
import { SHEETS } from '../../games/sheets'

/** A combatant's conditions, reminders and other state, as one line. */
export function statusLine(fighter: AnyFighter, translate: (text: Text) => string): string {
  const { system } = fighter.situation.options
  const rules = RULE_SETS[system]
  const texts = [
    rules.gauge(fighter).note ?? [],
    [...rules.tags(fighter), ...remindersOn(fighter)].map(({ text }) => text),
    SHEETS[system].extraStatus(fighter),
  ]
  return [...new Set(texts.flat().map(translate))].join('; ')
}
