import { tableOf } from '../../../lists'
import { LOCATIONS, type Creature, type Location } from '../../../rules/d100/creature'
import { fold } from '../../../text'
import { bracketsIn, isNone, listed, tidy } from './written-lists'

type Points = Partial<Record<Location, number>>

const ARMS: Location[] = ['rightArm', 'leftArm']
const LEGS: Location[] = ['rightLeg', 'leftLeg']

const PLACES: [RegExp, readonly Location[]][] = [
  [/^(all|все|всё|весь|везде|всюду)$/, LOCATIONS],
  [/^(head|голова|голову|гол)$/, ['head']],
  [/^(body|chest|torso|тело|торс|корпус|туловище|грудь)$/, ['body']],
  [/^(arms?|рук[аиу])$/, ARMS],
  [/^(legs?|ног[аиу])$/, LEGS],
  [/^(limbs|конечности)$/, [...ARMS, ...LEGS]],
]

/** Words that say nothing of where or how much. */
const FILLER = /^(ap|об|and|и|on|to|на|locations?|points?|armou?r|броня|primitive|примитивн.*)$/

type Token = number | readonly Location[]

function tokensIn(text: string): { tokens: Token[]; strange: boolean } {
  const tokens: Token[] = []
  let [side, strange] = ['', false]
  for (const word of fold(text).match(/\p{L}+|\d+|(?<=\p{L}:? )-(?= ?(?:[,;]|$))/gu) ?? []) {
    const places = PLACES.find(([pattern]) => pattern.test(word))?.[1]
    const hand = /^(left|l|лев.*)$/.test(word) ? 'left' : /^(right|r|прав.*)$/.test(word) ? 'right' : ''
    if (places) tokens.push(places.filter((place) => places.length !== 2 || place.startsWith(side)))
    else if (/^[\d-]/.test(word)) tokens.push(Number(word) || 0)
    // A suit's name may stand before its values, but other words among them change their meaning.
    else if (!hand && !FILLER.test(word) && tokens.length > 0) strange = true
    side = hand
  }
  return { tokens, strange }
}

/** `Head 2, Body 4`, `2 Head, 4 Body`, `Arms, Legs 3`, `All 4` or `4`. */
function pairsIn(text: string): Points | undefined {
  const { tokens, strange } = tokensIn(
    text.replace(/все тело|всё тело|body armou?r/gi, (words) => (/^b/i.test(words) ? '' : 'все')),
  )
  const [first] = tokens
  if (strange || first === undefined) return undefined
  if (tokens.length === 1 && typeof first === 'number') return tableOf(LOCATIONS, () => first)

  // Either way round, it is read as a number and then its places.
  const [everywhere, named]: [Points, Points] = [{}, {}]
  let [points, used]: [number | undefined, boolean] = [undefined, true]
  for (const token of typeof first === 'number' ? tokens : tokens.toReversed()) {
    if (typeof token === 'number') {
      if (!used) return undefined
      ;[points, used] = [token, false]
      continue
    }
    if (points === undefined) return undefined
    const target = token.length === LOCATIONS.length ? everywhere : named
    for (const place of token) target[place] = Math.max(points, target[place] ?? 0)
    used = true
  }
  return used ? { ...everywhere, ...named } : undefined
}

/** Four values stand for head, body, arms and legs. */
function rowIn(text: string): Points | undefined {
  const cells = text.split(/ ?[/,;] ?| /)
  if (cells.length !== 4 || !cells.every((cell) => /^(\d{1,3}|-)$/.test(cell))) return undefined
  const [head, body, arms, legs] = cells.map((cell) => Number(cell) || 0)
  return { head, body, rightArm: arms, leftArm: arms, rightLeg: legs, leftLeg: legs }
}

function pointsIn(text: string): Points | undefined {
  // A force field's range of numbers, a percentage or a sum is no armour.
  return (
    rowIn(text) ?? (/\d ?[-+] ?\d|%|field|пол[ея](?!\p{L})|\d{3}/iu.test(text) ? undefined : pairsIn(text))
  )
}

/** Four values, and then a force field's range of numbers. */
const ROW_AND_FIELD = /^((?:(?:\d{1,2}|-)(?: ?\/ ?| )){3}(?:\d{1,2}|-))[,;]? (.{0,40}\d ?- ?\d.*)$/

const PRIMITIVE = /(?<!non-|не)(?:primitive|примитивн\p{L}{0,3})/iu

export interface WrittenArmour extends Pick<Creature, 'armour' | 'primitiveArmour'> {
  /** What gave no points. */
  unread: string[]
}

/** Reads `Flak coat (Arms 3, Body 4)`, `None (All 1)`, `2/4/3/3` or `4`. Pieces do not stack. */
export function readArmour(text: string): WrittenArmour {
  const line = tidy(text).replace(/\.$/, '')
  const [, row = line, field] = ROW_AND_FIELD.exec(line) ?? []
  const whole = row.includes('(') ? undefined : pointsIn(row)
  const unread = field ? [field] : []
  const items = whole ? [line] : listed(text)
  const pieces = whole ? [whole] : items.flatMap((item) => piecesIn(item, unread))
  // A creature's armour is primitive as a whole or not at all.
  const isMixed =
    new Set(items.filter((item) => /\d/.test(item)).map((item) => PRIMITIVE.test(item))).size > 1
  if (isMixed) unread.push(PRIMITIVE.exec(line)?.[0] ?? line)
  return {
    armour: tableOf(LOCATIONS, (at) => pieces.reduce((most, piece) => Math.max(most, piece[at] ?? 0), 0)),
    primitiveArmour: PRIMITIVE.test(line) && !isMixed,
    unread,
  }
}

function piecesIn(item: string, unread: string[]): Points[] {
  const { brackets, after } = bracketsIn(item)
  const pieces: Points[] = []
  for (const { before, inside } of brackets) {
    const outside = /^[\d-]/.test(before) ? pointsIn(before) : undefined
    const points = /field|пол[ея](?!\p{L})/iu.test(before) ? undefined : pointsIn(inside)
    const piece = outside
      ? /\d/.test(inside)
        ? outside
        : (pairsIn(`${before} ${inside}`) ?? outside)
      : points
    if (piece) pieces.push(piece)
    if (/\d/.test(inside) && (outside || !points)) unread.push(`${before} (${inside})`.trim())
  }
  const last = /\d/.test(after) ? pointsIn(after) : undefined
  if (last) pieces.push(last)
  else if (/\d/.test(after) && pieces.length > 0) unread.push(after)
  else if (pieces.length === 0 && !isNone(item) && !unread.at(-1)?.startsWith(brackets[0]?.before ?? item))
    unread.push(item)
  return pieces
}
