import { say } from '../../../locales/message'
import { Refusal } from '../../../refusal'
import { ATTRIBUTES, type Creature } from '../../../rules/wng/creature'
import type { Candidate, Note } from '../../candidate'
import { readAbilityEntry, isKind } from '../../fields/wng/abilities'
import { wngFromFields, type WngField, type WngFields } from '../../fields/wng/from-fields'
import { holdsProfile } from '../../fields/wng/weapon-profile'
import { threatTextsIn, type ThreatText } from './lines'
import { classNamed } from '../../fields/wng/words'

const SECTIONS = new Set<WngField | undefined>(['abilities', 'bonuses', 'weapons'])
const HEADER = new Set<WngField | undefined>([
  'tier',
  'threat',
  'keywords',
  'faction',
  ...ATTRIBUTES.slice(1),
])
/** Fields that no d100 stat block has. */
const WNG_ONLY_FIELDS: WngField[] = ['defence', 'shock', 'tier', 'conviction']
/** An entry longer than this takes no more wrapped lines. */
const LONGEST_ENTRY = 4000

function isTitle({ field, text }: ThreatText): boolean {
  if (field) return field === 'name'
  if (/^(profile|stats|attributes|description|профиль|характеристики|атрибуты|описание)$/i.test(text))
    return false
  return text.length <= 60 && /^[^\p{Ll}]{0,3}\p{L}/u.test(text) && !/[:/]|[.,;!?"”»]$|\d \d \d$/.test(text)
}

/** A weapon whose bracket is closed on a later line. */
const OPEN_WEAPON = /^[^:(\p{Ll}][^:(]{0,59} \(\d{1,2} ?\+ ?\d ?ED/u
const SENTENCE = /(?: \p{Ll}+){3}/u

function isEntry(text: string): boolean {
  const isNamed = /^(?:[-•*·▪] )?[^\p{Ll}\d:.(][^:.]{0,49}:/u.test(text)
  return isNamed || OPEN_WEAPON.test(text) || readAbilityEntry(text).profile !== ''
}

/** A block starts at the title above its attributes or, if it has none, at its header. */
function startOf(pieces: ThreatText[], anchor: number, floor: number): number {
  const above = pieces.slice(floor, anchor)
  const barrier = above.findLastIndex(
    ({ field, text }) => SECTIONS.has(field) || (!field && holdsProfile(text)),
  )
  const titles = above.flatMap((piece, index) => (index > barrier && isTitle(piece) ? index : []))
  // A wrapped line of description can look like a title, so prefer a title in capitals.
  const title =
    titles.findLast((index) => above[index]?.field === 'name') ??
    titles.findLast((index) => !/\p{Ll}/u.test(above[index]?.text ?? '') && isNear(above, index)) ??
    titles.findLast((index) => standsAlone(above, index)) ??
    titles.findLast((index) => !above[index]?.text.startsWith('*')) ??
    // A line in italics is a subtitle, not the name.
    titles.findLast((index) => !above[index]?.text.startsWith('*')) ??
    titles.at(-1)
  return floor + (title ?? above.findLastIndex(({ field }) => !HEADER.has(field)) + 1)
}

/** Whether a title is neither a subtitle in italics nor a wrapped line of the description. */
function standsAlone(above: ThreatText[], index: number): boolean {
  const [before, text = '', after] = [above[index - 1], above[index]?.text, above[index + 1]]
  const isMidSentence =
    before && !before.field && SENTENCE.test(before.text) && /[\p{L},]$/u.test(before.text)
  return (
    !text.startsWith('*') && !SENTENCE.test(text) && !isMidSentence && !/^\p{Ll}/u.test(after?.text ?? '')
  )
}

/** Whether only the same creature's description lies between the title at `index` and the header. */
function isNear(above: ThreatText[], index: number): boolean {
  const between = above.slice(index + 1, index + 40)
  const ends = (piece: ThreatText | undefined): boolean =>
    piece !== undefined && !piece.field && isTitle(piece)
  const last = between.findLast(({ field }) => !field)
  return between.every(({ field }) => !field || HEADER.has(field)) && !ends(last)
}

function isThreat(block: ThreatText[]): boolean {
  const has = (wanted: WngField): boolean => block.some(({ field }) => field === wanted)
  const attributes = ATTRIBUTES.filter(has).length
  const strength = Number(block.find(({ field }) => field === 'strength')?.text)
  if (attributes === ATTRIBUTES.length && strength < 20) return true
  return attributes >= 4 && WNG_ONLY_FIELDS.some(has) && (has('initiative') || has('resilience'))
}

/** Whether a line is the rest of the entry above it. */
function wraps(entry: string, text: string): boolean {
  if (entry.length > LONGEST_ENTRY || isKind(text)) return false
  if (entry.endsWith(':'))
    return !readAbilityEntry(text).kind && (isKind(entry) || /^\d/.test(text) || !isEntry(text))
  if (isEntry(text) || /^\d+$/.test(text)) return false
  const isCut = /[/,;(+-]$/.test(entry) || /^[\p{Ll}\d/(+]/u.test(text)
  return isCut || !holdsProfile(entry) || !(/[.!?:]$/.test(text) || SENTENCE.test(text))
}

/** A title may end in the threat's class: `Rust Guard (Tier 2 Elite)`. */
function titled(text: string): WngFields {
  const [, name, tier, threat = ''] = /^(.+) \((?:(?:tier|ступень) (\d),? )?(\p{L}{4,})\)$/iu.exec(text) ?? []
  return classNamed(threat) ? { name, tier, threat } : { name: text }
}

function readBlock(block: ThreatText[], note: Note): Creature {
  const fault = block.find((piece) => piece.fault)?.fault
  if (fault) throw new Refusal(fault)
  const fields: WngFields = {}
  const [entries, notes, strays]: [string[], string[], string[]] = [[], [], []]
  let [begun, open] = [false, false]
  let title: WngFields = {}

  for (const [index, piece] of block.entries()) {
    const { field, text } = piece
    const last = entries.at(-1)
    if (index === 0 && isTitle(piece)) title = titled(text.replace(/^\*(.+)\*$/, '$1'))
    else if (field === 'weapons' && SENTENCE.test(text) && !isEntry(text) && !holdsProfile(text)) {
      // The first edition says here how the threat is armed.
      strays.push(text)
      open = false
    } else if (SECTIONS.has(field)) {
      if (text) entries.push(text)
      open = text !== ''
    } else if (field) {
      const first = fields[field]
      if (first !== undefined && first !== text)
        note(say('import.threat.twice', { field, first, second: text }))
      fields[field] ??= text
      begun = true
      open = false
    } else if (!begun) notes.push(text)
    else if (open && last !== undefined && wraps(last, text)) entries[entries.length - 1] = `${last} ${text}`
    else if (isKind(text) || isEntry(text)) {
      entries.push(isKind(text) ? text.replace(/:?$/, ':') : text)
      open = true
    } else {
      strays.push(text)
      // The rest of a stray sentence must not join the entry above it.
      open &&= !SENTENCE.test(text)
    }
  }

  if (strays[0] !== undefined) note(say('import.threat.stray', { text: strays[0].slice(0, 80) }))
  return wngFromFields(
    {
      ...(!fields.threat && title),
      ...fields,
      name: title.name ?? fields.name,
      abilities: entries.join('\n'),
      notes: [...notes, ...strays].join('\n'),
    },
    note,
  )
}

/** Stat blocks pasted from a PDF, a wiki or a forum. Each block has one Strength field, by which it is found. */
export function readWngText(text: string): Candidate[] {
  const pieces = threatTextsIn(text)
  const anchors = pieces.flatMap(({ field }, index) => (field === 'strength' ? index : []))
  const starts = anchors.map((anchor, index) => startOf(pieces, anchor, (anchors[index - 1] ?? -1) + 1))
  return starts
    .map((start, index) => pieces.slice(start, starts[index + 1]))
    .filter(isThreat)
    .map((block, index) => ({
      entry: block[0] && isTitle(block[0]) ? block[0].text : `#${index + 1}`,
      line: block[0]?.line,
      read: (note) => readBlock(block, note),
    }))
}
