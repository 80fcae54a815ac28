import { say } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { chooseOne, chooseSome, everyone } from '../../fight/fighter'
import { alliesOf, othersOf } from '../../fight/sides'
import { chooseInArea } from '../../space/areas'
import { mapOf } from '../../space/map-rules'
import { areAdjacent, isWithin, knownDistance } from '../../space/positions'
import { isShutIn } from '../../vehicles/aboard'
import type { Strike } from '../attack/strike'
import { isGroup } from '../bodies/body'
import { isOut } from '../conditions/active'
import type { Fighter } from '../game'
import type { Power } from './power'
import { numberAt, type Scale } from './scaling'

const RULE = 'psychic.focus'

export function standingWith(psyker: Fighter): Fighter[] {
  return everyone(psyker.situation).filter((each) => !isOut(each))
}

/** Whom the power is aimed at. A helpful one asks, since the target on screen is usually a foe. */
export function chooseTarget(psyker: Fighter, power: Power, shown: Fighter, ctx: Context): Fighter {
  if (power.shape === 'self' || (power.helpful && power.shape === 'area' && !power.range)) return psyker
  if (!power.helpful) return shown
  const forHorde = power.rules.some((rule) => rule.if?.includes('group'))
  const usual = shown.side === psyker.side ? shown : (forHorde && alliesOf(psyker).find(isGroup)) || psyker
  const question = { name: 'target', rule: RULE, text: say('psy.on-whom'), initial: usual.id } as const
  return chooseOne(standingWith(psyker), ctx, question) ?? psyker
}

/** On a map, such a power strikes whoever is within its radius, whatever the target on screen. */
export function spreadsOnMap(psyker: Fighter, { shape, helpful }: Power): boolean {
  return !helpful && (shape === 'nova' || shape === 'area') && mapOf(psyker) !== undefined
}

/** The target, or a stand-in that feels nothing if the power spreads and does not reach it. */
export function firstReached(psyker: Fighter, target: Fighter, power: Power, scale: Scale): Fighter {
  const map = mapOf(psyker)
  if (!map || !power.radius || !spreadsOnMap(psyker, power)) return target
  const isShielded = power.shape === 'nova' && (!map.sees(psyker, target) || isShutIn(target))
  const isReached = !isShielded && isWithin(psyker, target, numberAt(power.radius, scale)).initial
  return isReached ? target : (map.cellUnder(psyker) ?? target)
}

/** A power has no long range. One that spreads from its psyker reaches as far as its radius. */
export function warnIfBeyondPower(strike: Strike, power: Power, scale: Scale, ctx: Context): void {
  const { attacker, target, distance } = strike
  const reach = power.range || (['area', 'nova', 'cone'].includes(power.shape) && power.radius)
  const mayGrow = power.overbleed?.some(({ adds }) => adds === 'range')
  if (ctx.isSilent || !reach || mayGrow || target.id === attacker.id || spreadsOnMap(attacker, power)) return
  const metres = distance ?? knownDistance(attacker, target) ?? 0
  if (metres > numberAt(reach, scale))
    ctx.warn(RULE, say('map.out-of-reach', { target: target.name, metres }))
}

/** Whom it reaches beside its target. */
export function chooseOthers(
  psyker: Fighter,
  target: Fighter,
  power: Power,
  scale: Scale,
  ctx: Context,
): Fighter[] {
  const others = othersOf(psyker).filter(({ id }) => id !== target.id)
  const metres = power.radius ? numberAt(power.radius, scale) : undefined
  const question = {
    name: 'others',
    rule: RULE,
    text: say('psy.within', { metres: metres ?? 'none' }),
  } as const
  switch (power.shape) {
    case 'blast': {
      // Unlike a nova, it does not spare its psyker.
      const candidates = target.id === psyker.id ? others : [...others, psyker]
      return chooseInArea({ shape: 'blast', centre: target, metres }, candidates, ctx, question)
    }
    case 'nova':
      return chooseInArea({ shape: 'radius', centre: psyker, metres }, others, ctx, question)
    case 'cone':
      return chooseInArea(
        {
          shape: 'cone',
          from: psyker,
          towards: target,
          metres: metres ?? (power.range ? numberAt(power.range, scale) : undefined),
        },
        others,
        ctx,
        question,
      )
    case 'area':
      return chooseInside(psyker, target, power, metres ?? 0, ctx)
    case 'barrage':
    case 'storm':
      return chooseSome(others, ctx, { ...question, text: say('psy.spread'), rare: true })
    case 'target':
      return power.targets ? chooseMore(others, numberAt(power.targets, scale), ctx) : []
    case 'bolt':
    case 'self':
      return []
  }
}

function chooseInside(
  psyker: Fighter,
  target: Fighter,
  power: Power,
  metres: number,
  ctx: Context,
): Fighter[] {
  const centre = power.helpful ? target : psyker
  // For its outline alone: unlike a nova, it passes through walls.
  mapOf(centre)?.caughtIn({ shape: 'radius', centre, metres }, [], ctx)
  const candidates = othersOf(centre).filter(({ id }) => id !== target.id)
  const whom = power.living ? 'living' : power.anySide ? 'any' : power.helpful ? 'allies' : 'enemies'
  return chooseSome(candidates, ctx, {
    name: 'others',
    rule: RULE,
    text: say('psy.inside', { whom, metres }),
    initial: idsInArea(centre, power, metres).filter((id) => id !== target.id),
  })
}

/** Whom an area takes in, beside the psyker or the ally at its centre. */
export function idsInArea(centre: Fighter, { helpful, anySide }: Power, metres: number): string[] {
  function mayReach(other: Fighter): boolean | undefined {
    if (other.side === centre.side) return helpful || anySide
    // With no map, an enemy is outside a shelter until it is known to be near.
    return !helpful || (anySide && (areAdjacent(centre, other) || knownDistance(centre, other) !== undefined))
  }
  return othersOf(centre).flatMap((each) =>
    mayReach(each) && isWithin(centre, each, metres).initial ? each.id : [],
  )
}

function chooseMore(others: Fighter[], most: number, ctx: Context): Fighter[] {
  const text = say('psy.more-targets', { most })
  const chosen = chooseSome(others, ctx, { name: 'others', rule: RULE, text, rare: most < 2 })
  if (chosen.length >= most) ctx.warn(RULE, say('psy.too-many-targets', { most }))
  return chosen
}
