import { say } from '../../../locales/message'
import { sumOf, term, type Context } from '../../fight/context'
import { chooseSome } from '../../fight/fighter'
import { othersOf } from '../../fight/sides'
import type { Term } from '../../fight/step'
import { chooseInArea, lineThrough } from '../../space/areas'
import { mapOf } from '../../space/map-rules'
import { areAdjacent, knownDistance } from '../../space/positions'
import { chooseRange } from '../../space/range'
import { declareArea } from '../attack/declare'
import type { Hit } from '../attack/hits'
import type { Strike } from '../attack/strike'
import { blastOf, defence, fillsArea } from '../attack/to-hit'
import { isAlive } from '../bodies/body'
import type { Fighter } from '../game'
import { chooseDn, flatDn, type TestResult } from '../test'
import { half, sayTested } from '../values'
import { hullBetween, isExposed, warnIfUnseen } from '../vehicles/exposure'
import type { Power } from './library'

const RULE = 'wng.psychic-test'

export const isAimed = ({ power: { reach } }: Power): boolean => reach !== 'self' && reach !== 'around'

/** On a map, an area can be aimed at a cell, unless its one DN comes from its target. */
export function chooseAim(psyker: Fighter, selected: Fighter, weapon: Power, ctx: Context): Fighter {
  const { reach, dnFrom, effects } = weapon.power
  const isArea =
    reach === 'line' ||
    (reach === 'blast' && (dnFrom === 'fixed' || dnFrom === 'asked')) ||
    (reach === 'target' && effects.length === 0 && fillsArea(weapon))
  return (isArea && mapOf(psyker)?.chooseCell(psyker, ctx)) || selected
}

/** Asks, before the roll, how far off the target is and whom else the power is aimed at. */
export function aim(strike: Strike, { range, power }: Power, ctx: Context): void {
  const { attacker, target } = strike
  if (range && target.id !== attacker.id && !areAdjacent(attacker, target))
    strike.distance = chooseRange(attacker, target, { rule: RULE, reach: range[2] }, ctx)
  if (power.reach !== 'self' && power.reach !== 'around') warnIfUnseen(attacker, target, ctx)
  if (power.dnFrom === 'willpower' && !isAlive(target))
    ctx.warn('vehicle.wng-damage', say('wng-vehicle.no-mind', { who: target.name }))
  const others = othersOf(attacker).filter(({ id }) => id !== target.id)
  if (power.reach === 'targets')
    strike.more = chooseSome(others, ctx, {
      name: 'more',
      rule: RULE,
      text: say('wng-psychic.more'),
      rare: true,
    })
  else if (power.reach === 'line') {
    const question = { name: 'caught', rule: RULE, text: say('wng.also-caught') } as const
    strike.caught = chooseInArea(lineThrough(attacker, target, range?.[2]), others, ctx, question)
  } else if (power.reach === 'target' && power.effects.length === 0) declareArea(strike, ctx)
}

/** Returns the power's DN against each target, before the psyker's own penalties. */
export function difficultyOf(
  strike: Strike,
  { dn, power }: Power,
  ctx: Context,
): (target: Fighter) => Term[] {
  const flat = flatDn(power.dnFrom === 'asked' ? chooseDn(ctx, dn) : dn)
  const own = (target: Fighter): Term[] => {
    if (power.dnFrom === 'defence') return defence(strike, target)
    if (power.dnFrom !== 'willpower') return flat
    return [{ label: sayTested('willpower'), value: target.creature.attributes.willpower }]
  }
  const more = term(say('wng-psychic.more'), 2 * strike.more.length, RULE)
  return (target) => [...own(target), ...more, ...strike.dn]
}

/** Sets the one roll against each target's own DN. */
export function compare(
  strike: Strike,
  dnOf: (target: Fighter) => Term[],
  { icons, needed: first }: TestResult,
  penalty: number,
  ctx: Context,
): Hit[] {
  const { target, more, caught } = strike
  const blast = blastOf(strike)
  return [target, ...more, ...caught].flatMap((victim): Hit[] => {
    const terms = [...dnOf(victim), ...term(strike.attacker.name, penalty, RULE)]
    const needed =
      victim.id === target.id || sumOf(terms) === first ? first : ctx.need(RULE, victim.name, terms)
    if (icons >= needed) return [{ victim, needed, members: blast ? membersWithin(blast) : oneMember() }]
    if (more.length + caught.length > 0) ctx.report(RULE, say('attack.misses', { who: victim.name }), 'plain')
    return []
  })
}

const oneMember = (): Term[] => [{ label: say('attack.hit'), value: 1 }]

const membersWithin = (metres: number): Term[] =>
  term(say('wng.within', { metres }), half(metres), 'wng.blast')

/** Asks who is in an area. That comes after the roll, since potency may widen it. */
export function chooseWithin(
  { attacker, target }: Strike,
  centre: Fighter,
  metres: number,
  needed: number,
  ctx: Context,
): Hit[] {
  const others = othersOf(attacker)
  const isInside = (each: Fighter): boolean =>
    areAdjacent(centre, each) ||
    (knownDistance(centre, each) ?? (each.id === target.id ? 0 : Infinity)) <= metres
  const inside =
    mapOf(centre)?.caughtIn({ shape: 'radius', centre, metres }, others, ctx) ??
    others.filter((each) => isInside(each) && (isExposed(each) || !hullBetween(centre, each)))
  const initial = inside.map(({ id }) => id)
  const question = { name: 'caught', rule: RULE, text: say('wng.within', { metres }), initial } as const
  return chooseSome(others, ctx, question).map((victim) => ({
    victim,
    needed,
    members: membersWithin(metres),
  }))
}
