import { say } from '../../../locales/message'
import { activate, activateAmong } from '../../abilities/activate'
import { switchOf } from '../../abilities/in-force'
import { vocabularyOf } from '../../abilities/vocabulary'
import { formula } from '../../dice/formula'
import type { Context } from '../../fight/context'
import type { Term } from '../../fight/step'
import { EMPTY_CELL } from '../../space/figures'
import { knownDistance } from '../../space/positions'
import { shrugsOffPower } from '../abilities/creature/powers'
import { locationOfRoll } from '../attack/hit/location'
import { effectOf } from '../attack/quality'
import { deliver, oneHit, redirect, resolveStrike, type Strike } from '../attack/strike'
import { bodyOf, ignoresAsThing, type Prohibition } from '../bodies/body'
import { movement } from '../characteristics'
import { isOut } from '../conditions/active'
import { familyOf } from '../family'
import type { Fighter } from '../game'
import type { TestResult, TestSpec } from '../test'
import { mayKill, sufferDice } from '../wounds/harm'
import { abilityOf, isLasting, TAKES_EFFECT, type Power } from './power'
import { sustainersLast } from './psyker'
import { resist } from './resist'

/** A power that has worked, on its way to its targets. */
export interface Working {
  power: Power
  rating: number
  strike: Strike
  test: TestSpec
  result: TestResult
}

/** Plays the power on its target and on the others that it reaches. Returns those who felt it. */
export function affectAll(working: Working, ctx: Context): Fighter[] {
  const { power } = working
  const felt: Fighter[] = []
  const onLanded = (landed: Strike, here: Context): void => {
    felt.push(landed.target)
    takeEffect(working, landed, here)
  }
  const strike = {
    ...working.strike,
    power: { test: working.test, onLanded, noDodge: (target: Fighter) => noDodge(working, target) },
  }
  const targets = [strike.target, ...strike.others]
  for (const target of sustainersLast(targets)) {
    const index = targets.indexOf(target)
    const [aimed, here] = index === 0 ? [strike, ctx] : [redirect(strike, target), ctx.at(target.id)]
    const hits = hitsOn(working, index, targets.length)
    if (
      hits.length === 0 ||
      target.id === EMPTY_CELL ||
      (!power.helpful && shrugsOffPower(aimed, here, power.mind ?? (power.key && false)))
    )
      continue
    affect({ ...working, strike: aimed }, hits, here)
  }
  return felt
}

/** Such a cone is avoided with Agility, as a flamer's is. */
export function isFlameShot({
  power,
  strike: { attacker, weapon },
}: Pick<Working, 'power' | 'strike'>): boolean {
  return (
    power.shape === 'cone' && !power.opposed && Boolean(weapon.damage && effectOf(attacker, weapon, 'cone'))
  )
}

function affect(working: Working, hits: Term[], ctx: Context): void {
  const { power, strike, test, result } = working
  if (isFlameShot(working)) return void resolveStrike({ ...strike, others: [] }, ctx)
  const { attacker, target, weapon } = strike
  // What is resisted, or works from within, needs a mind or flesh to work on.
  if ((power.opposed ?? power.internal ?? power.living) && ignoresAsThing(target, weapon.name, ctx)) return
  const psyker = { fighter: attacker, test }
  const contest = power.opposed && resist(target, { psyker, result, power, against: power.opposed }, ctx)
  if (contest && !contest.won)
    return ctx.report(undefined, say('attack.misses', { who: target.name }), 'plain')

  const { degrees, roll } = result
  if (weapon.damage !== null && !power.internal)
    return deliver(
      { ...strike, roll: roll ?? undefined },
      hits,
      degrees,
      power.location ?? (roll ? locationOfRoll(roll) : 'body'),
      ctx,
    )

  if (weapon.damage !== null) {
    const dice = formula(weapon.damage)
    if (contest && !contest.answer.passed) dice.bonus += contest.answer.degrees
    const text = say('status.gains', { who: target.name, what: weapon.name })
    const harm = { rule: power.key ?? 'psychic.damage', text, dice, type: weapon.type, strike } as const
    mayKill(target, harm, ctx, () => sufferDice(target, { ...harm, toughness: false }, ctx))
  } else if (!power.helpful && power.rules.length === 0) bodyOf(target).onPower?.(strike, degrees, ctx)
  strike.power?.onLanded(strike, ctx)
}

/** The hits on the nth of so many targets. Those of a barrage or a storm are dealt round in turn. */
function hitsOn(
  { power: { shape, weapon }, rating, strike, result }: Working,
  nth: number,
  among: number,
): Term[] {
  if (shape !== 'barrage' && shape !== 'storm') return oneHit()
  const beyond = result.degrees - familyOf(strike.attacker).bareDegrees
  const most = (shape === 'storm' ? weapon.rate.full : weapon.rate.semi) || rating
  const all = Math.min(most, 1 + Math.floor(beyond / (shape === 'storm' ? 1 : 2)))
  const value = Math.ceil((all - nth) / among)
  return value > 0 ? [{ label: say(`psy-shape.${shape}`), value, rule: `psychic.${shape}` }] : []
}

function noDodge(working: Working, target: Fighter): Prohibition | undefined {
  const [
    {
      power: { shape },
      strike,
    },
    who,
  ] = [working, target.name]
  if (isFlameShot(working)) return undefined
  if (shape === 'target' || shape === 'area' || shape === 'self' || shape === 'cone')
    return { rule: 'psychic.focus', text: say('warn.cannot-evade', { who, why: strike.weapon.name }) }
  const metres = strike.weapon.qualities.find(({ id }) => id === 'blast')?.rating ?? 0
  const centre = shape === 'nova' ? strike.attacker : strike.target
  const fromCentre = centre.id === target.id ? 0 : (knownDistance(centre, target) ?? 0)
  if (fromCentre + movement(target).half >= metres) return undefined
  return { rule: 'psychic.blast', text: say('psy.cannot-outrun', { who, metres }) }
}

/** Plays the power's own rules on one target, and then the target's answers to any power. */
function takeEffect({ power, rating, result }: Working, strike: Strike, ctx: Context): void {
  const { attacker: owner, target: self } = strike
  if (isOut(self)) return
  const ability = { ...abilityOf(power, vocabularyOf(owner)), rating }
  const moment = { self, other: owner, strike, result }
  const isOff = owner.situation.switchedOff?.has(switchOf(owner, ability))
  const own = ability.rules.flatMap((rule, index) =>
    isOff || isLasting(rule) ? [] : [{ ability, rule, index, owner, moment }],
  )
  activateAmong(own, TAKES_EFFECT, ctx.at('effect'))
  activate(TAKES_EFFECT, moment, ctx.at('felt'))
}
