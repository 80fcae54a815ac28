import type { Text } from '@shared/locales/message'
import { remindersOn } from '@shared/rules/fight/reminders'
import { RULE_SETS, type Figure } from '@shared/rules/games'
import { SHEETS } from '../../games/sheets'

/** A combatant's conditions, reminders and other state, as one line. */
export function statusLine(figure: Figure, translate: (text: Text) => string): string {
  const { system } = figure.table.options
  const rules = RULE_SETS[system]
  const texts = [
    rules.gauge(figure).note ?? [],
    [...rules.tags(figure), ...remindersOn(figure)].map(({ text }) => text),
    SHEETS[system].extraStatus(figure),
  ]
  return [...new Set(texts.flat().map(translate))].join('; ')
}
