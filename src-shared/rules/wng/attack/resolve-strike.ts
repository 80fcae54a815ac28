import { say } from '../../../locales/message'
import { activate } from '../../abilities/activate'
import { term, type Context } from '../../fight/context'
import { chooseSome } from '../../fight/fighter'
import { enemiesOf, othersOf, pickAtRandom } from '../../fight/sides'
import { chooseInArea } from '../../space/areas'
import { meleeAround } from '../../space/engagement'
import { EMPTY_CELL } from '../../space/figures'
import { isGroup, isOut } from '../bodies/body'
import type { Fighter } from '../game'
import { penalties, rollTest, shiftForGlory, spareSixes, type TestResult } from '../test'
import { half, isTroop } from '../values'
import { hullBetween, struckApart } from '../vehicles/exposure'
import { attackFromAboard } from '../vehicles/riding'
import { rollComplication } from './complication'
import type { Shifts } from './damage'
import { locate } from './declare'
import { landHits, type Hit } from './hits'
import { prepare } from './prepare'
import type { Strike } from './strike'
import { attackTest, blastOf, difficulty } from './to-hit'
import { traitWith } from './traits'

/** The abilities of both sides, the roll, and all that follows from it. */
export function resolveStrike(strike: Strike, ctx: Context): void {
  if (strike.band === 'beyond') return ctx.report('wng.range', say('wng.beyond-range'), 'plain')
  // The dead attack too, by an Annihilation. Only one who falls to a Reaction loses the attack.
  const wasOut = isOut(strike.attacker)
  attackFromAboard(strike, ctx)
  prepare(strike, ctx)
  if (wasOut || !isOut(strike.attacker)) rollStrike(strike, ctx)
}

function rollStrike(declared: Strike, ctx: Context): void {
  const result = rollTest(declared.attacker, attackTest(declared), ctx)
  const roller = snapshotOf(declared.attacker)
  let target: Fighter | undefined = declared.target

  if (result.complication) {
    target = rollComplication(declared, result, ctx.at('complication')) ?? target
    if (declared.intoMelee && declared.aim !== 'safe') {
      target = strayInMelee(declared, ctx.at('stray'))
      if (!target)
        return ctx.report('wng.into-melee', say('attack.misses', { who: declared.target.name }), 'plain')
      if (declared.attacker.situation.options.intoMelee === 'source') {
        return rollStrike(
          { ...declared, target, more: [], caught: [], cover: 0, hull: [], intoMelee: false },
          ctx.at('stray'),
        )
      }
    }
  }

  const apart = (list: Fighter[]): Fighter[] => list.filter(({ id }) => id !== target.id)
  const strike = { ...declared, target, more: apart(declared.more), caught: apart(declared.caught) }
  const hits = blastOf(strike)
    ? blastHits(strike, result, ctx)
    : aimedHits({ ...strike, attacker: roller }, declared.target, result, ctx)
  const shifts = chooseShifts(strike, hits, result, ctx)
  // A blast that scatters has missed, whomever it lands on.
  const scattered = blastOf(strike) !== undefined && !result.passed
  const critical = result.critical && !scattered && !isTroop(strike.attacker)
  result.shifted = shifts.ed + shifts.glory > 0
  if (hits.length > 0) landHits(strike, hits, { result, shifts, critical }, ctx)
  for (const victim of [target, ...strike.more])
    if (victim.id === EMPTY_CELL ? !result.passed : !hits.some((hit) => hit.victim.id === victim.id))
      afterMiss(strike, victim, result, ctx.at('miss', victim.id))
}

function afterMiss(strike: Strike, victim: Fighter, result: TestResult, ctx: Context): void {
  activate('missed', { self: strike.attacker, other: victim, strike, result }, ctx)
  if (!isOut(victim))
    activate('evaded', { self: victim, other: strike.attacker, strike, result }, ctx.at('evaded'))
}

/** A copy, so that a complication does not count against the roll that caused it. */
function snapshotOf(fighter: Fighter): Fighter {
  const { state, combatant } = fighter
  const stance = combatant && { ...combatant.stance, conditions: [...combatant.stance.conditions] }
  return {
    ...fighter,
    state: { ...state, conditions: [...state.conditions] },
    combatant: combatant && stance && { ...combatant, stance },
  }
}

function strayInMelee({ attacker, target }: Strike, ctx: Context): Fighter | undefined {
  const anyone = attacker.situation.options.intoMelee === 'rulebook'
  const candidates = othersOf(attacker).filter(
    ({ id, side }) => id !== target.id && (anyone || side !== attacker.side),
  )
  const initial = meleeAround(target).map(({ id }) => id)
  const there = chooseSome(candidates, ctx, {
    name: 'there',
    rule: 'wng.into-melee',
    text: say('wng.in-that-melee'),
    initial,
  })
  const [other] = pickAtRandom(there, attacker, ctx)
  if (other) ctx.report('wng.into-melee', say('wng.strays', { who: other.name }), 'warning')
  else ctx.tell('wng.into-melee', say('wng.strays-wide'), 'warning')
  return other
}

/** Compares the one attack roll with each target's own Defence. */
function aimedHits(strike: Strike, rolledAgainst: Fighter, result: TestResult, ctx: Context): Hit[] {
  const { target, more, caught } = strike
  return [target, ...more, ...caught].flatMap((victim): Hit[] => {
    if (victim.id === EMPTY_CELL) return []
    const known = victim.id === rolledAgainst.id
    const needed = known ? result.needed : neededFor(strike, victim, result, ctx.at('at', victim.id))
    if (result.icons >= needed) return [{ victim, needed, members: [{ label: say('attack.hit'), value: 1 }] }]
    ctx.report(undefined, say('attack.misses', { who: victim.name }), 'plain')
    return []
  })
}

function neededFor(strike: Strike, victim: Fighter, { rules }: TestResult, ctx: Context): number {
  const located = { ...strike, ...locate(strike, victim, ctx, true) }
  if (located.band === 'beyond') {
    ctx.tell('wng.range', say('wng.beyond-range'))
    return Infinity
  }
  const shootingAt = strike.weapon.kind === 'melee' ? undefined : victim.id
  const own = penalties(strike.attacker, { combat: true, shootingAt }, rules)
  return ctx.need('wng.attack', victim.name, [...difficulty(located, victim), ...own])
}

function blastHits(strike: Strike, { passed, needed }: TestResult, ctx: Context): Hit[] {
  const { attacker, target, caught } = strike
  const rule = 'wng.blast'
  const blast = blastOf(strike) ?? 0
  let victims = [target, ...caught].filter(({ id }) => id !== EMPTY_CELL)
  if (!passed) {
    const d6 = { rule, dice: { count: 1, sides: 6 }, by: attacker } as const
    const direction = ctx.roll({ ...d6, name: 'direction', text: say('wng.direction') }).total
    const rolled = ctx.roll({ ...d6, name: 'metres', text: say('critical.metres'), inline: true }).total
    const metres = rolled * (attacker.situation.options.scatter === 'rulebook' ? 2 : 1)
    ctx.report(rule, say('wng.scatters', { metres, direction }), 'warning')
    const scattered = { by: attacker, metres, degrees: 60 * (direction - 1) }
    const area = {
      shape: 'blast',
      centre: hullBetween(attacker, target) ?? target,
      metres: blast,
      scattered,
    } as const
    const question = { name: 'scattered', rule, text: say('wng.within', { metres: blast }) } as const
    victims = chooseInArea(
      area,
      struckApart([...othersOf(attacker), ...(isOut(attacker) ? [] : [attacker])], attacker),
      ctx,
      question,
    )
  }
  return victims.map((victim) => ({
    victim,
    needed,
    members: term(say('wng.trait.blast'), half(blast), rule),
  }))
}

/**
 * Asks how to spend spare sixes. Also changes `hits`: adds the targets of leaps, and the extra mob members
 * hit by leftover Icons.
 */
function chooseShifts(strike: Strike, hits: Hit[], result: TestResult, ctx: Context): Shifts {
  const { attacker, weapon, more } = strike
  const needed = Math.max(...hits.map((hit) => hit.needed))
  let spare = hits.length > 0 && more.length === 0 ? spareSixes(result, needed) : 0
  const glory = Number(shiftForGlory(attacker, spare, ctx))
  spare -= glory
  if (blastOf(strike)) return { ed: 0, glory }
  const leaps = chooseLeaps(strike, hits, spare, ctx)
  spare -= leaps.length

  const question = {
    name: 'shifts',
    rule: 'wng.shift',
    text: say('wng.shift-ed'),
    min: 0,
    max: spare,
  } as const
  const initial = isGroup(strike.target) ? 0 : spare
  const shifts = spare > 0 && weapon.damage !== null ? ctx.number({ ...question, initial }) : 0
  for (const hit of hits) {
    const over = result.icons - 2 * (shifts + glory + leaps.length) - hit.needed
    hit.members.push(...term(say('wng.icons-over'), over, 'wng.mob'))
  }
  hits.push(...leaps.map((victim) => ({ victim, needed, members: [{ label: say('attack.hit'), value: 1 }] })))
  return { ed: shifts, glory }
}

/** Asks for a leaping shot's extra targets, one for each spare 6. */
function chooseLeaps(strike: Strike, hits: Hit[], spare: number, ctx: Context): Fighter[] {
  if (spare === 0 || !traitWith(strike, 'leaps')) return []
  const near = enemiesOf(strike.attacker).filter(({ id }) => !hits.some(({ victim }) => victim.id === id))
  const text = say('wng.leaps', { n: spare })
  const chosen = chooseSome(near, ctx, { name: 'leaps', rule: 'wng.traits', text })
  if (chosen.length > spare) ctx.warn('wng.traits', say('wng.warn.too-many-leaps', { n: spare }))
  return chosen.slice(0, spare)
}
