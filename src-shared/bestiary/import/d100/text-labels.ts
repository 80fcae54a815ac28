import { keysOf } from '../../../lists'
import { inOrderOf } from './written-armour'
import { depthAfter } from '../fields/d100/lists'

/** Labels whose value is a number or a word or two. */
const SHORT = {
  name: 'name|имя|название',
  faction: 'faction|фракция',
  wounds: 'total wounds|wounds|hp|раны|ран',
  magnitude: 'magnitude|численность|величина|магнитуда',
  movement: 'movement|move|speed|spd|движение|передвижение|перемещение|скорость',
  size: 'size|размер',
  fate: 'fate points?|fate|очки судьбы|судьба',
  psyRating: 'psy[ -]?rating|пси-?рейтинг',
  toughnessBonus: 'total tb|total toughness bonus|toughness bonus|tb|[tт]\\. ?b\\.?|бонус выносливости',
  /** Has no part in a fight. Soak is armour and Toughness Bonus, which are both read. */
  aside: 'threat rating|threat|type|soak|погл\\.?|поглощение|уровень угрозы|угроза|тип',
}

const LISTS = {
  skills: 'skills?|навыки|умения',
  talents: 'talents (?:and|&) traits|talents?|таланты',
  traits: 'traits?|черты|особенности|трейты',
  armour: 'armou?r points|armou?r|очки брони|броня|доспехи?',
  weapons: '(?:melee |ranged )?weapons?|attacks|оружие|вооружение|атаки',
  gear: 'gear|equipment|notes|description|снаряжение|экипировка|заметки|описание',
}

export type Label = keyof typeof SHORT | keyof typeof LISTS

export interface Piece {
  /** As written, with its label. */
  text: string
  label?: Label
  value: string
  /** Its label has no colon, and so may be only a word of a list that has wrapped. */
  weak?: boolean
}

const WORDS = { ...SHORT, ...LISTS }
const WHOLE = keysOf(WORDS).map((label) => [label, new RegExp(`^(?:${WORDS[label]})$`, 'i')] as const)
const ANY = new RegExp(
  `(?<![\\p{L}-]|natural |unnatural )(${Object.values(WORDS).join('|')})(?!\\p{L})( ?[:=])?`,
  'giu',
)

export function labelCalled(word: string): Label | undefined {
  return WHOLE.find(([, pattern]) => pattern.test(word))?.[0]
}

export function isList(label: Label | undefined): boolean {
  return label !== undefined && label in LISTS
}

/** Where a profile begins, if a name stands before it on its line. */
const PROFILE_START = /(?<=[\p{L}).:] )(?:WS|ББ|НР):? (?:\d{1,3},? )?(?:BS|ДБ|НС)(?!\p{L})/iu

/** The later books name each pace. */
const PACES =
  /(?:move(?:ment)?:? )?half:? (\d{1,3}),? full:? (\d{1,3}),? charge:? (\d{1,3}),? run:? (\d{1,3})/i

/** With one plain label where a book has its own way: `Armour (Primitive): Hides (All 2)`. */
function plainlyLabelled(text: string): string {
  const [header, kind, values = ''] = /^(?:armou?r|броня) \(([^()]{1,40})\) ?: ?(.*)/i.exec(text) ?? []
  const placed = header && inOrderOf(header, values)
  return (header ? `Armour: ${placed === values ? `${kind} ${values}` : placed}` : text)
    .replace(/^(?:natural weapons?|melee|ranged|weapons? \((?:melee|ranged)\)) ?:/i, 'Weapons:')
    .replace(PACES, 'Movement: $1/$2/$3/$4')
}

/** Several labels share a line. One inside a sentence or a bracket is only a word. */
export function splitAtLabels(written: string): Piece[] {
  const text = plainlyLabelled(written)
  const start = PROFILE_START.exec(text)?.index
  return (start ? [text.slice(0, start), text.slice(start)] : [text]).flatMap((part) => piecesOf(part.trim()))
}

function piecesOf(text: string): Piece[] {
  const isTitle = /размер/i.test(text) && /раны ?:/i.test(text) && text.length < 120
  const marks: { from: number; to: number; label?: Label; weak?: boolean }[] = [{ from: 0, to: 0 }]
  let [depth, scanned] = [0, 0]
  for (const { 0: matched, 1: word = '', 2: colon, index } of text.matchAll(ANY)) {
    for (; scanned < index; scanned++) depth = depthAfter(depth, text.charAt(scanned))
    const [label, current, to] = [labelCalled(word), marks.at(-1)?.label, index + matched.length]
    const before = text.slice(Math.max(0, index - 2), index).trim()
    const inList = isList(current) && current !== 'armour'
    const stands = index === 0 || isTitle || current !== undefined || /[\d.)-]$/.test(before)
    const hasNumber = /^ [+-]?\d/.test(text.slice(to, to + 3)) || (isTitle && label === 'size')
    const isLabel = colon
      ? !(inList && (label === 'size' || label === 'psyRating' || label === 'aside') && !before.endsWith('.'))
      : matched === text || (hasNumber && !inList && (label === 'armour' || !isList(label)))
    if (depth === 0 && stands && isLabel) marks.push({ from: index, to, label, weak: !colon })
  }
  return marks
    .map(({ from, to, ...mark }, index) => {
      const end = marks[index + 1]?.from
      return { ...mark, text: text.slice(from, end).trim(), value: text.slice(to, end).trim() }
    })
    .filter((piece) => piece.text !== '')
}
