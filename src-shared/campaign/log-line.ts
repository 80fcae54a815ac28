import type { Language } from '../locales/languages'
import { translate } from '../locales/translate'
import type { HistoryEntry } from './undo'

/** Whether the entry is a turn's end at which nothing happened. */
export function isIdleTurn({ label, summary, hasWorking }: HistoryEntry): boolean {
  return typeof label !== 'string' && label.key === 'fight.turn-ends' && summary.length === 0 && !hasWorking
}

/** Adds a full stop, unless the text (which the GM may have typed) already ends in one. */
export function sentence(words: string): string {
  return /[.!?…]["”»)]?$/.test(words.trim()) ? words : `${words}.`
}

/** An action and its outcomes, as plain text. */
export function logLine({ label, summary }: HistoryEntry, language: Language): string {
  return [label, ...summary.map(({ text }) => text)]
    .map((text) => sentence(translate(language, text)))
    .join(' ')
}
