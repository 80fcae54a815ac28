import { ownAt } from '../../lists'
import { say, type Text } from '../../locales/message'
import { parseFormula, sayFormula, type Dice, type Formula } from '../dice/formula'
import type { Context } from '../fight/context'
import type { Game } from '../fight/scene'
import type { Ability, ActiveRule } from './ability'
import type { Amount } from './schema'
import { vocabularyOf, type Words } from './vocabulary'

/** A quantity's share of an amount. A fraction is rounded up. */
interface Share {
  name: string
  times: number
  over: number
}

export interface ParsedAmount extends Formula {
  shares: Share[]
}

/** The number printed with the ability's name. */
export const RATING = 'rating'

const SHARE = /^([+-]?)(?:(\d{1,3})\*)?([a-z][a-z_]*)(?:\/([1-9]))?$/

/** A cache: a forecast parses the same few amounts many thousand times. */
const PARSED = new Map<Amount, ParsedAmount | null>()

/** Reads a sum of numbers, one set of dice and quantities: `3`, `1d10+wpb`, `wsb/2` or `-10*rating`. */
export function parseAmount(amount: Amount): ParsedAmount | null {
  if (!PARSED.has(amount)) PARSED.set(amount, readSum(String(amount)))
  return PARSED.get(amount) ?? null
}

function readSum(text: string): ParsedAmount | null {
  const sum: ParsedAmount = { count: 0, sides: 0, bonus: 0, shares: [] }
  for (const part of text.replaceAll(' ', '').split(/(?=[+-])/)) {
    const plain = parseFormula(part.replace(/^\+/, ''))
    const [, sign, times = 1, name, over = 1] = SHARE.exec(part) ?? []
    if (plain && plain.count === 0) sum.bonus += plain.bonus
    else if (plain && sum.count === 0) Object.assign(sum, { count: plain.count, sides: plain.sides })
    else if (name) sum.shares.push({ name, times: Number(`${sign}${times}`), over: Number(over) })
    else return null
  }
  return sum
}

/** The amount with the ability's rating in place of `rating`, as far as that can be done with no fighter. */
export function withRating(amount: Amount, { rating }: Pick<Ability, 'rating'>): ParsedAmount | null {
  const parsed = parseAmount(amount)
  const share = parsed?.shares.find(({ name }) => name === RATING)
  const rated = rating === undefined ? null : parseAmount(rating)
  if (!parsed || !share || !rated) return parsed
  const shares = [...parsed.shares.filter((each) => each !== share), ...rated.shares]
  const dice = rated.count > 0 ? rated : parsed
  return { count: dice.count, sides: dice.sides, bonus: parsed.bonus + shareOf(rated.bonus, share), shares }
}

function shareOf(value: number, { times, over }: Share): number {
  return times * Math.ceil(value / over)
}

export function formulaOf<G extends Game>(amount: Amount, active: ActiveRule<G>): Formula {
  if (typeof amount === 'number') return { count: 0, sides: 0, bonus: amount }
  const { ability, owner, moment } = active
  const { count = 0, sides = 0, bonus = 0, shares = [] } = withRating(amount, ability) ?? {}
  const { quantities } = vocabularyOf(owner)
  let sum = bonus
  for (const share of shares)
    sum += shareOf(ownAt(quantities, share.name)?.of(owner, moment, ability) ?? 0, share)
  return { count, sides, bonus: sum }
}

/** For an amount that has no dice. */
export function numberOf<G extends Game>(amount: Amount, active: ActiveRule<G>): number {
  return formulaOf(amount, active).bonus
}

export function rollAmount<G extends Game>(
  amount: Amount,
  active: ActiveRule<G>,
  ctx: Context,
  name = 'amount',
): number {
  const { bonus, ...dice }: Dice & { bonus: number } = formulaOf(amount, active)
  const { ability, owner: by } = active
  if (dice.count === 0) return bonus
  // A rule that reaches others may roll for each of them.
  const { self } = active.moment
  const isOneOfMany = self.id !== by.id || active.rule.do.some(({ op }) => op === 'to')
  const text = isOneOfMany ? say('status.gains', { who: self.name, what: ability.name }) : ability.name
  return bonus + ctx.roll({ name, text, rule: ability.page, dice, by }).total
}

export function sayAmount<G extends Game>(
  amount: Amount,
  ability: Pick<Ability, 'rating'>,
  { quantities }: Words<G>,
  withSign = false,
): Text {
  const parsed = withRating(amount, ability)
  if (!parsed) return String(amount)
  const { count, bonus, shares } = parsed
  const plain = {
    minus: count === 0 && bonus < 0,
    what: sayFormula(count ? parsed : { ...parsed, bonus: Math.abs(bonus) }),
  }
  const named = shares.map(({ name, times, over }) => {
    const key = name === RATING ? 'amount.rating' : ownAt(quantities, name)?.text
    const what = say('amount.share', { what: key ? say(key) : name, times: Math.abs(times), over })
    return { minus: times < 0, what }
  })
  const [first = plain, ...rest] = count > 0 || bonus !== 0 ? [plain, ...named] : named
  const sign = first.minus ? '−' : withSign ? '+' : ''
  return rest.reduce<Text>(
    (sum, { minus, what }) => say('amount.sum', { sum, sign: minus ? '−' : '+', what }),
    say('amount.signed', { sign, what: first.what }),
  )
}
