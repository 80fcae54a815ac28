import { fold } from '../../../../../text'
import { wordsIn, type Word } from './words'

export interface Sentence {
  text: string
  words: Word[]
  /** It opens with "In addition" or with a heading, so it takes nothing from the sentences before it. */
  isFresh: boolean
}

/** Brackets that only explain: an example, a skill's attribute, a total, or how to round. */
const ASIDE =
  / ?\((?:(?:i\.e\.|e\.g\.|т\. ?е\.|например)[^()]{0,99}|[STAI]|Str|Agi|Wil|Int|Fel|[^()]{0,50} in total|round(?:ing)? up|above)\)/gi
/** A second ability that has run into the text of the first. */
const HEADING = /^\p{Lu}[\p{Lu} ,'’-]{4,60}[:!] (?=\p{Lu}\p{Ll}|A )/u
/** Abilities before it, of which only the names are left. */
const NAMES = /^((?:\p{Lu}[\p{Lu} ,'’-]{4,60}: ){1,9})(?=\p{Lu}[\p{Lu} ,'’-]{4,60}: (?:\p{Lu}\p{Ll}|A ))/u
/** What is left of a link to abilities that the stat block lists anyway. */
const DANGLING = /^Also, see$/
const FRESH = /^(?:moreover|in addition(?! to))(?: ,)?(?= )/

/** Whether `next` gives the result of a roll, the profile of an explosion or the growth of a mob's bonus. */
function runsOn(text: string, next: string): boolean {
  if (/^this increases by/i.test(next)) return /^(?:a|the|this) mob\b/i.test(text)
  if (/(?:explodes|взрывается)$/i.test(text)) return /\d ?ED/.test(next)
  if (/^(?:if successful|on (?:a )?success),/i.test(next)) return true
  return /[dкд]6(?: when [^,]{1,60})?$/i.test(text) && /^(?:if|on|если|при|на) /i.test(next)
}

/** No rule is this long, and the work on a sentence grows faster than its length. */
const MOST_WORDS = 70

/** A word that no phrase has stands for what is cut, so the sentence can give a cue but is never read. */
function cutShort(words: Word[]): Word[] {
  const cut = words[MOST_WORDS]
  return cut ? [...words.slice(0, MOST_WORDS), { ...cut, is: '…' }] : words
}

/** A few words in title case, such as "Thick as a Wall", alone or before a colon. */
const TITLE =
  /^'?\p{Lu}[\p{L}'’-]*(?: (?:to|of|the|an?|as|is|than|and|for|'?\p{Lu}[\p{L}'’-]*)){0,4}(?:$|: )/u

/** Words that make a term of what looks like a name, as in "Melee Only". */
const TERM = /\b(only|once|when|while|if|unless|against|per)\b/

const isName = (heading: string): boolean => !TERM.test(spelt(wordsIn(heading)))
const withoutName = (text: string, pattern: RegExp): string =>
  text.replace(pattern, (heading) => (isName(heading) ? '' : heading))

/**
 * A Determination line names the ability that it comes from. A name stays if it points to a rule that the line does
 * not give: it is alone in brackets, or heads nothing, or is that of one of the `others` on the stat block.
 */
export function withoutTitles(text: string, others: string[]): string {
  const parts = text
    .split(/\.(?=\s|$)|\n/)
    .map((part) => part.trim().replace(/^\(([^:]*:.*?)\.?\)$/, '$1'))
    .filter(Boolean)
  const isPointer = (part: string, next: string | undefined): boolean =>
    next === undefined || TITLE.test(next) || others.some((name) => fold(part).endsWith(fold(name)))
  return parts
    .map((part, nth) => withoutName(part, TITLE) || (isPointer(part, parts[nth + 1]) ? part : ''))
    .join('. ')
}

export function sentencesIn(written: string): Sentence[] {
  const texts: string[] = []
  const plain = written.replace(ASIDE, '').replace(/:\s+/g, ': ')
  const parts = plain.split(/\.(?=\s|$)|\n/).flatMap((part) => part.trim().split(NAMES))
  for (const part of parts) {
    const [text, last] = [part.trim(), texts.at(-1)]
    if (last !== undefined && runsOn(last.slice(-99), text)) texts[texts.length - 1] = `${last}: ${text}`
    else if (text && !DANGLING.test(text)) texts.push(text)
  }
  return texts.map((whole) => {
    const text = withoutName(whole, HEADING)
    const words = cutShort(wordsIn(text))
    const [marker] = FRESH.exec(spelt(words.slice(0, 4))) ?? []
    return { text, words: words.slice(marker?.split(' ').length), isFresh: text !== whole || !!marker }
  })
}

export function spelt(words: readonly Word[]): string {
  return words.map(({ is }) => is).join(' ')
}
