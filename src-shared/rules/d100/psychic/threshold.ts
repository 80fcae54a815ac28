import { say } from '../../../locales/message'
import { term, type Context } from '../../fight/context'
import { memoryOf } from '../../fight/fighter'
import type { Term } from '../../fight/step'
import { forTurns } from '../../fight/timer'
import { bonus } from '../characteristics'
import { conditionOn } from '../conditions/active'
import { afflict } from '../conditions/afflict'
import type { Fighter } from '../game'
import { rollTest } from '../test'
import type { Power } from './power'

const RULE = 'psychic.threshold'
/** By the number of powers that are up. */
const BURDENS = [0, -4, -8, -16]

export interface PowerRoll {
  /** How far it is over the threshold. Negative if the power has failed. */
  over: number
  nines: number
}

interface Attempt {
  power: Power
  rating: number
  /** How many other powers are up. */
  sustained: number
  terms: Term[]
}

export function rollAgainstThreshold(psyker: Fighter, attempt: Attempt, ctx: Context): PowerRoll {
  const { power, rating, sustained } = attempt
  const threshold = power.threshold ?? chooseThreshold(psyker, power, ctx)
  const count = ctx.number({
    name: 'dice',
    rule: RULE,
    text: say('psy.dice'),
    initial: rating,
    min: 1,
    max: 100,
  })
  if (count > rating) ctx.warn(RULE, say('psy.too-many-dice', { who: psyker.name, rating }))

  const text = say('psy.against-threshold', { threshold })
  const dice = { count, sides: 10 }
  // Each 9 counts, so a total cannot stand in for the dice.
  const { total, faces } = ctx.roll({ name: 'power', rule: RULE, text, dice, by: psyker, totals: null })
  const willpower = bonus(psyker, 'wp')
  const terms = [
    ...term(say('d100-amount.wpb'), willpower, RULE),
    ...term(say('manoeuvre.invoke'), conditionOn(psyker, 'invoked') && willpower, RULE),
    ...term(say('psy.sustained'), BURDENS[Math.min(3, sustained)], 'psychic.sustain'),
    ...attempt.terms,
  ]
  const over = ctx.sum(RULE, terms, { from: total }) - threshold
  ctx.append(RULE, say(over < 0 ? 'psy.under' : 'psy.over', { over }), over < 0 ? 'harm' : 'good')
  return { over, nines: faces?.filter((face) => face === 9).length ?? 0 }
}

function chooseThreshold(psyker: Fighter, { weapon }: Power, ctx: Context): number {
  const question = { name: 'threshold', rule: RULE, text: say('psy.threshold'), min: 1, max: 99 } as const
  return ctx.number({ ...question, initial: 10, memory: memoryOf(psyker, 'threshold', weapon.id) })
}

/** The full steps of one kind that a roll's excess buys. */
export function overbleed({ overbleed = [] }: Power, over: number, kind: string): number {
  const per = overbleed.find(({ adds }) => adds === kind)?.per
  return per ? Math.floor(over / per) : 0
}

export function invoke(psyker: Fighter, ctx: Context): void {
  if (rollTest(psyker, { rule: RULE, characteristic: 'wp' }, ctx).passed)
    afflict(psyker, { id: 'invoked', until: forTurns(psyker, 1) }, ctx)
}
