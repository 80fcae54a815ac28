import { best, ownAt } from '../lists'
import type { Language } from '../locales/languages'
import { fold, wordsOf } from '../text'
import { CAMPAIGN_SCOPE } from './change'
import { isIdleTurn, logLine } from './log-line'
import { noteOn } from './notes'
import { SINGLETON_ID, type Records } from './records'
import { settingsOf } from './scene'
import type { HistoryEntry } from './undo'

/** A note, or one line of a log. */
export interface SearchItem {
  place: 'campaign' | 'encounter' | 'character'
  /** The id and the name of the encounter, the character or the campaign. */
  subject: string
  title: string
  text: string
  /** Present for a line of a log. */
  entry?: HistoryEntry
}

/** The length of an excerpt, in characters. */
const EXCERPT = 240

/** The notes first, and then the logs from their newest line. */
export function searchItemsOf(
  records: Records,
  entries: readonly HistoryEntry[],
  language: Language,
): SearchItem[] {
  const campaign = { place: 'campaign', subject: SINGLETON_ID, title: settingsOf(records).name } as const
  const encounters = Object.values(records.encounter).map(({ id, name }): SearchItem => ({
    place: 'encounter',
    subject: id,
    title: name,
    text: noteOn(records, id),
  }))
  const characters = Object.values(records.character).map(({ id, statBlock }): SearchItem => {
    const { name = '', notes = '' } = records.statBlock[statBlock] ?? {}
    return { place: 'character', subject: id, title: name, text: `${noteOn(records, id)}\n${notes}`.trim() }
  })
  const lines = entries.toReversed().flatMap((entry): SearchItem[] => {
    const fight = ownAt(records.encounter, entry.scope)
    if (isIdleTurn(entry) || (!fight && entry.scope !== CAMPAIGN_SCOPE)) return []
    const where = fight ? ({ place: 'encounter', subject: fight.id, title: fight.name } as const) : campaign
    return [{ ...where, text: logLine(entry, language), entry }]
  })
  return [
    { ...campaign, text: noteOn(records, SINGLETON_ID) },
    ...characters,
    ...encounters.reverse(),
    ...lines,
  ]
}

/** Returns a function that finds the items containing every word of a query, even inside longer words. */
export function makeSearch(items: readonly SearchItem[]): (query: string) => SearchItem[] {
  // A note also matches its subject's name. A log line does not, or the name would match the whole log.
  const folded = items.map(({ title, text, entry }) => fold(entry ? text : `${title} ${text}`))
  return (query) => {
    const words = wordsOf(query)
    if (words.length === 0) return []
    return items.filter((_, index) => words.every((word) => folded[index]?.includes(word)))
  }
}

/** The line with the most matches, trimmed to start near the first, and split into matching and other parts. */
export function excerptOf(text: string, query: string): { text: string; hit: boolean }[] {
  const words = wordsOf(query)
  const hitsIn = (part: string): number => words.filter((word) => fold(part).includes(word)).length
  const line = best(text.split('\n'), hitsIn) ?? ''
  const parts = line.split(/([\p{L}\p{N}\p{M}'’]+)/u).map((part) => ({ text: part, hit: hitsIn(part) > 0 }))

  const first = parts.findIndex(({ hit }) => hit)
  const lead = parts.slice(0, Math.max(0, first)).map((part) => part.text)
  const start = line.length > EXCERPT ? Math.max(0, lead.join('').length - EXCERPT / 3) : 0
  let at = 0
  const kept = parts.filter(({ text }) => {
    at += text.length
    return at > start && at - text.length < start + EXCERPT
  })
  const gap = (cut: boolean): typeof parts => (cut ? [{ text: '…', hit: false }] : [])
  return [...gap(start > 0), ...kept, ...gap(line.length > start + EXCERPT)]
}
