import type { Text } from '@shared/locales/message'
import { remindersOn } from '@shared/rules/fight/reminders'
import { RULE_SETS, type Figure } from '@shared/rules/games'
import { SHEETS } from '../games/sheets'

/** All that is the matter with a figure, as one line. */
export function remarksOn(figure: Figure, words: (text: Text) => string): string {
  const { system } = figure.table.options
  const rules = RULE_SETS[system]
  const texts = [
    rules.gauge(figure).note ?? [],
    [...rules.tags(figure), ...remindersOn(figure)].map(({ text }) => text),
    SHEETS[system].remarks(figure),
  ]
  return [...new Set(texts.flat().map(words))].join('; ')
}
