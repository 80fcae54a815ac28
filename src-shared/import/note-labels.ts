import { isKeyOf } from '../lists'
import type { Language } from '../locales/languages'
import { say, type MessageKey } from '../locales/message'
import { translate } from '../locales/translate'

/** What an import writes before a value that it keeps in a creature's notes. Stored packs hold these. */
const LABELS = {
  Conviction: 'wng-test.conviction',
  Убеждённость: 'wng-test.conviction',
  attribution: 'note-label.attribution',
  biomorphs: 'note-label.biomorphs',
  equipment: 'note-label.equipment',
  mobOptions: 'note-label.mob-options',
  options: 'note-label.options',
  page: 'note-label.page',
  quote: 'note-label.quote',
  size: 'block.size',
  source: 'note-label.source',
  threatOptions: 'note-label.threat-options',
  value: 'note-label.value',
} satisfies Record<string, MessageKey>

/** A creature's notes, with Muster's own labels in the GM's language. */
export function translateNotes(language: Language, notes: string): string {
  return notes.replace(/^\p{L}+(?=: )/gmu, (label) =>
    isKeyOf(LABELS, label) ? translate(language, say(LABELS[label])) : label,
  )
}
