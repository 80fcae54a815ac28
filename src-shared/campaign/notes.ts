import { generateNKeysBetween } from 'fractional-indexing'
import type { RecordOf, Records } from './records'

// A note is stored in short parts. A change stores each record that it touches twice (before and after), so a save
// costs only a part or two, however long the note is.

type Part = RecordOf<'notePart'>

/** Notes have their own scope, which no screen undoes, so typing a note never blocks an undo. */
export const NOTES_SCOPE = 'notes'

/** `subject` is the id of an encounter or a character, or `SINGLETON_ID` for the campaign. */
export function noteOn(records: Records, subject: string): string {
  return partsOf(records, subject)
    .map(({ text }) => text)
    .join('')
}

/** Keeps the unchanged parts at the start and end of the note, and splits the text between them into new parts. */
export function writeNote(records: Records, subject: string, text: string): void {
  const parts = partsOf(records, subject)
  const { previous, replaced, next, middle } = compare(parts, text)
  // Extend the previous part if the text fits, or every pause in the typing would add a tiny part.
  if (previous && replaced.length === 0 && cut(previous.text + middle).length === 1) {
    records.notePart[previous.id] = { ...previous, text: previous.text + middle }
    return
  }

  const texts = cut(middle)
  for (const { id } of replaced.slice(texts.length)) Reflect.deleteProperty(records.notePart, id)
  const freeIds = unusedIds(records, subject, parts.length)
  for (const [index, order] of generateNKeysBetween(previous?.order, next?.order, texts.length).entries()) {
    const id = replaced[index]?.id ?? freeIds.next().value
    records.notePart[id] = { id, subject, order, text: texts[index] ?? '' }
  }
}

/**
 * The text to save where the GM turned `base` into `typed`, and the note is now `stored`. If a sync has changed it
 * meanwhile, what the GM added goes on a line at its end, so that neither text is lost.
 */
export function mergeNote(base: string, typed: string, stored: string): string {
  if (stored === base) return typed
  const [old, edited] = [[...base], [...typed]]
  const shorter = Math.min(old.length, edited.length)
  let [start, end] = [0, 0]
  while (start < shorter && old[start] === edited[start]) start++
  while (start + end < shorter && old.at(-1 - end) === edited.at(-1 - end)) end++
  return [stored, edited.slice(start, edited.length - end).join('')].filter(Boolean).join('\n')
}

function partsOf(records: Records, subject: string): Part[] {
  return Object.values(records.notePart)
    .filter((part) => part.subject === subject)
    .sort((a, b) => (a.order < b.order ? -1 : 1))
}

/** Splits by code points, so that no character is cut in half. */
function cut(text: string): string[] {
  return text.match(/.{1,160}/gsu) ?? []
}

/** `middle` is the text that takes the place of the `replaced` parts, between `previous` and `next`. */
function compare(
  parts: Part[],
  text: string,
): { previous?: Part; replaced: Part[]; next?: Part; middle: string } {
  let [first, start] = [0, 0]
  for (const part of parts) {
    if (!text.startsWith(part.text, start)) break
    start += part.text.length
    first++
  }
  const previous = parts[first - 1]
  let [last, end] = [parts.length, text.length]
  for (const part of parts.slice(first).reverse()) {
    // After a lost change, two parts may share an order, with no room between them.
    const fits = end - part.text.length >= start && part.order !== previous?.order
    if (!fits || !text.endsWith(part.text, end)) break
    end -= part.text.length
    last--
  }
  return { previous, replaced: parts.slice(first, last), next: parts[last], middle: text.slice(start, end) }
}

function* unusedIds(records: Records, subject: string, from: number): Generator<string, never> {
  for (let number = from; ; number++) {
    const id = `${subject.slice(0, 50)}-${number}`
    if (!Object.hasOwn(records.notePart, id)) yield id
  }
}
