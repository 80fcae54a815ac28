import type { Language } from '../locales/languages'
import { translate } from '../locales/translate'
import type { Entry } from './undo'

/** A turn that ended with nothing to tell. */
export function isIdleTurn({ label, summary, hasWorking }: Entry): boolean {
  return typeof label !== 'string' && label.key === 'fight.turn-ends' && summary.length === 0 && !hasWorking
}

/** What the GM wrote may already end in a stop. */
export function sentence(words: string): string {
  return /[.!?…]["”»)]?$/.test(words.trim()) ? words : `${words}.`
}

/** An action with all that came of it, as plain text. */
export function logLine({ label, summary }: Entry, language: Language): string {
  return [label, ...summary.map(({ text }) => text)]
    .map((text) => sentence(translate(language, text)))
    .join(' ')
}
