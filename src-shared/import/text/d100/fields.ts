import { HIT_LOCATION } from './armour-diagram'
import { isList, type BlockLabel } from './labels'
import type { BlockLine } from './lines'
import { isListHeader, isWeaponHeader, listRow, weaponRow } from './rows'
import { depthAfter } from '../../../punctuation'
import { DICE } from '../../fields/d100/weapon-profile'

// Groups a stat block's lines under their labels, across line wraps, page numbers and stray headings.

interface Field {
  label: BlockLabel
  /** The field's lines, each prefixed with the separator from the line before. */
  parts: string[]
  last: string
  depth: number
  /** The field is a single weapon's box: see `WEAPON_CLASS`. */
  boxed?: boolean
}

/** The books' usual footnote says what Muster takes to be so anyway. */
const HOLDS_STRENGTH = /^\W*(?:includes (?:the )?strength bonus|(?:включает|с уч[её]том) бонуса? силы)\.?$/i

export interface BlockFields {
  fields: Partial<Record<BlockLabel, string>>
  /** Gear, prose and special rules. */
  notes: string[]
  /** The notes that may matter in a fight, and so are flagged. */
  flagged: string[]
  /** Lines whose label the block has already used. */
  repeated: BlockLine[]
}

export const isPageNumber = ({ text }: BlockLine): boolean => /^(?:page |стр\.? )?\d{1,3}$/i.test(text)

/** The later books give each weapon an unlabelled box: its name and class, then lines of values. */
const WEAPON_CLASS = /(?:^| )class:? (?:melee|pistol|basic|heavy|thrown)(?!\p{L})/iu
const WEAPON_VALUES = /^(?:class|rng|range|rof|dmg|damage|pen|clip|rld|reload|wt|avl|special)[ :]/i

/** A special rule, as in `Acid Blood: whoever wounds it…`. */
const RULE = /^\p{Lu}[\p{L}' ()-]{2,40}:/u
/** A player's numbers, whose labels are too short for `RULE` or are typed in lower case. */
const PLAYERS_NUMBER = /^(?:xp|exp|ip|cp|опыт) ?:/i
/** A sheet may give each location's armour a line. */
const ONE_LOCATION = /^(?:head|body|(?:left |right )?(?:arm|leg)s?) \d{1,2}$/i
const MONEY = /\d[dк]\d\S{0,6} (?:throne|трон)/gi
const WANTS_NUMBER =
  /(?:^|[ (])(?:pen|clip|reload|head|body|arms|legs|all|пробитие|обойма|голова|тело|руки|ноги)$|[+(]$/i
const RUNNING_HEAD = /^(?:(?:[Cc]hapter|CHAPTER|[Гг]лава|ГЛАВА) |[IVX]{1,5}[:.] \p{Lu}[\p{L} &-]+$)/u
const UNFINISHED = /[,;:(/+]$|\p{L}-$|(?:^| )(?:and|or|и|или|natural)$/iu

const isOpen = ({ last, depth }: Field): boolean => last === '' || depth > 0 || UNFINISHED.test(last)

function append(field: Field, text: string, separator: string): void {
  const isCut = /\p{L}-$/u.test(field.last)
  if (isCut && /^\p{Ll}/u.test(text)) field.parts.push(field.parts.pop()?.slice(0, -1) ?? '')
  field.parts.push(isCut ? text : separator + text)
  field.last = text
  for (const character of text) field.depth = depthAfter(field.depth, character)
}

function isStray(line: BlockLine, field: Field): boolean {
  const isCapitals = /^[\p{Lu} :'-]{8,}$/u.test(line.text) && /\p{Ll}/u.test(field.last)
  return (
    (line.heading && !/[,;]|[^(]\(|^[^(]*\)|\.$/.test(line.text)) ||
    isCapitals ||
    RUNNING_HEAD.test(line.text)
  )
}

/**
 * The separator with which the line continues the field, or undefined if the field has ended. `inside` is true
 * if more labels follow.
 */
function separatorBefore(line: BlockLine, field: Field, inside: boolean): string | undefined {
  const { text, item, gap } = line
  if (PLAYERS_NUMBER.test(text)) return undefined
  if (field.last === '') return ''
  if (!isList(field.label)) return field.last.endsWith('/') || text.startsWith('/') ? '' : undefined
  if (field.depth > 0 || /^[(+,;]/.test(text)) return ' '
  if (field.label === 'weapons' && field.boxed)
    return WEAPON_VALUES.test(text) || isOpen(field) ? ' ' : undefined
  const isWeapon = field.label === 'weapons' && DICE.test(text) && /^[^.]{1,60}[(:]/.test(text)
  if (RULE.test(text) && !(isWeapon && /[;,] ?(?:pen|проб)/i.test(text))) return undefined
  if (isOpen(field)) return ' '
  if (item) return '\n'
  if (isWeapon) return /[).\d]$/.test(field.last) || DICE.test(field.last) ? '\n' : ' '
  if (field.last.endsWith('.')) return undefined
  if (field.label === 'weapons' && field.last.endsWith(')'))
    return /^(or|and|или|и)( |$)/.test(text) ? ' ' : undefined
  if (/^[\p{Ll}\d]/u.test(text)) return ' '
  const isSentence = /(?: \p{Ll}+){3}/u.test(text)
  if (isSentence || (gap && !inside)) return undefined
  return /[)\d]$/.test(field.last) ? '\n' : ' '
}

/**
 * Takes the lines `above` and `below` the table of characteristics. Prose above it is an introduction, so is
 * flagged less.
 */
export function groupByLabel(above: BlockLine[], below: BlockLine[]): BlockFields {
  const lines = above.concat(below)
  const grouped: BlockFields = { fields: {}, notes: [], flagged: [], repeated: [] }
  const all: Field[] = []
  const seen = new Set<BlockLabel>()
  const lastLabel = lines.findLastIndex(({ label }) => label)
  let field: Field | undefined
  let inTable = false
  /** The header of the weapon, skill or talent table that is being read. */
  let header = ''
  const open = (label: BlockLabel, text: string): Field => {
    const opened: Field = { label, parts: [], last: '', depth: 0 }
    append(opened, text, '')
    all.push(opened)
    seen.add(label)
    return opened
  }

  for (const [index, line] of lines.entries()) {
    const { label, text } = line
    const row = label || field?.depth ? undefined : weaponRow(text, header)
    const listed = listRow(text, header)
    const isWrapped = line.weak && field?.last && isList(field.label) && UNFINISHED.test(field.last)
    if (listed) {
      open(listed.label, listed.item)
      if (listed.label === 'talents') grouped.notes.push(text)
    } else if (row || isWeaponHeader(text) || isListHeader(text)) {
      if (row) open('weapons', row)
      else header = text
      ;[field, inTable] = [undefined, true]
    } else if (!label && !field?.depth && opensBox(text, lines[index + 1]?.text)) {
      field = Object.assign(open('weapons', text), { boxed: true })
    } else if (label && !isWrapped) {
      const goesOn = label === 'armour' && field?.label === label && ONE_LOCATION.test(line.value)
      const isAgain = !goesOn && seen.has(label) && label !== 'aside' && label !== 'gear'
      const isRepeat = isAgain && (!isList(label) || label === 'armour' || grouped.repeated.length > 0)
      if (isRepeat) grouped.repeated.push(line)
      const isNote = isRepeat || label === 'aside' || label === 'gear'
      field = isNote ? open(isList(label) ? 'gear' : 'aside', text) : open(label, line.value)
      if (isNote && line.value === '') field.last = ''
      ;[inTable, header] = [false, '']
    } else if (isPageNumber(line) && !(field && wantsNumber(field, text) && !isValueAhead(lines, index))) {
      continue
    } else if (field && (isStray(line, field) || interruptsValue(field, lines, index))) {
      grouped.notes.push(text)
      if (!isOpen(field) && index > lastLabel) field = undefined
    } else {
      const separator = field && separatorBefore(line, field, index < lastLabel)
      if (field && separator !== undefined) {
        append(field, text, separator || (field.label === 'gear' || field.label === 'aside' ? ' ' : ''))
        continue
      }
      field = undefined
      grouped.notes.push(text)
      if (HOLDS_STRENGTH.test(text)) continue
      const isInsideBlock = (index >= above.length && index < lastLabel) || (inTable && !line.gap)
      if (isInsideBlock || DICE.test(text) || RULE.test(text) || HIT_LOCATION.test(text))
        grouped.flagged.push(text)
    }
  }

  const asides: string[] = []
  for (const { label, parts } of all) {
    const text = parts.join('')
    if (label === 'gear' && DICE.test(text.replace(MONEY, ''))) grouped.flagged.push(text)
    if (label === 'gear' || label === 'aside') asides.push(text)
    else if (!isList(label)) grouped.fields[label] = text.replace(/[.,;]$/, '')
    else grouped.fields[label] = `${grouped.fields[label] ?? ''}\n${text}`
  }
  return { ...grouped, notes: asides.concat(grouped.notes) }
}

export function opensBox(text: string, next = ''): boolean {
  const own = text.search(WEAPON_CLASS)
  return own > 0 ? !/[(:]/.test(text.slice(0, own)) : next.search(WEAPON_CLASS) === 0 && text.length < 60
}

const isPlainWords = (line?: BlockLine): boolean =>
  !line?.label && /^\p{Lu}[\p{L} :&'-]+$/u.test(line?.text ?? '')

/** Whether the number that a field wants comes after this one, which is then a page number. A running head may lie between. */
function isValueAhead(lines: BlockLine[], index: number): boolean {
  const next = lines[index + (isPlainWords(lines[index + 1]) ? 2 : 1)]
  return next !== undefined && !next.label && /^\d{1,3}(?:[;,)]| [EXIR]\b|\.?$)/.test(next.text)
}

/** A running head, beside its page number, between a word such as Pen and its value. */
function interruptsValue(field: Field, lines: BlockLine[], index: number): boolean {
  const beside = [lines[index - 1], lines[index + 1]]
  return (
    wantsNumber(field, '') && isPlainWords(lines[index]) && beside.some((line) => line && isPageNumber(line))
  )
}

function wantsNumber({ label, last }: Field, digits: string): boolean {
  return (
    last === '' || WANTS_NUMBER.test(last) || (isList(label) && digits.length === 1 && /\p{L}$/u.test(last))
  )
}
