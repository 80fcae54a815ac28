import { say } from '../../../locales/message'
import { term, type Context } from '../../fight/context'
import { chooseSome } from '../../fight/fighter'
import { othersOf } from '../../fight/sides'
import { untilRoundEnds } from '../../fight/timer'
import { afflict, conditionOn, drop } from '../afflict'
import { isOut } from '../bodies/body'
import { SIZES } from '../creature'
import { rollIcons } from '../dice'
import type { Fighter } from '../game'
import { sufferDamage } from '../harm'
import { half } from '../values'
import { isMoving, mostWoundsOf, speedOf } from './stats'
import { vehicleTrait } from './traits'

const RULE = 'vehicle.wng-ram'

const BREAKNECK_ED = 5

/** All that a vehicle could run into: the others who are not aboard anything. */
export function inTheWayOf(vehicle: Fighter): Fighter[] {
  return othersOf(vehicle).filter(({ combatant }) => !combatant?.aboard)
}

export function halt(vehicle: Fighter, ctx: Context): void {
  if (!isMoving(vehicle)) return
  drop(vehicle, 'moving')
  ctx.report('vehicle.wng-defence', say('wng-vehicle.stops', { who: vehicle.name }), 'plain')
}

/** Each takes the other's maximum Wounds as damage. `shifts` and `members` count only against the target. */
export function collide(
  vehicle: Fighter,
  target: Fighter,
  { shifts, members }: { shifts: number; members: number },
  ctx: Context,
): void {
  const ed = conditionOn(vehicle, 'breakneck') ? BREAKNECK_ED : 0
  const isWalker = vehicleTrait(vehicle, 'walker') !== undefined
  // Both are worked out first, since the dead no longer hold an Ork vehicle together.
  const dealt = impactOf(vehicle, ed + shifts, false, ctx.at('dealt'))
  const taken = impactOf(target, ed, isWalker, ctx.at('taken'))
  const blow = { ap: 0, area: false, cause: 'ram' } as const
  sufferDamage(target, { ...blow, damage: dealt, members }, ctx.at('dealt'))
  if (!isOut(vehicle)) sufferDamage(vehicle, { ...blow, damage: taken, members: 1 }, ctx.at('taken'))
  if (!isOut(target)) halt(vehicle, ctx)
}

function impactOf(striker: Fighter, ed: number, isHalved: boolean, ctx: Context): number {
  const wounds = mostWoundsOf(striker)
  const extra = rollIcons(striker, ed, say('wng.ed'), ctx)
  const terms = [
    { label: say('wng-vehicle.most-wounds'), value: wounds },
    ...term(say('wng.ed-rolled'), extra, RULE),
    ...term(
      say('wng-vehicle-trait.walker'),
      isHalved && half(wounds + extra) - wounds - extra,
      'vehicle.wng-traits',
    ),
  ]
  return ctx.sum(RULE, terms, { text: say('wng-vehicle.impact', { who: striker.name }) })
}

export function loseControl(vehicle: Fighter, ctx: Context): void {
  const rule = 'vehicle.wng-control'
  if (isOut(vehicle) || conditionOn(vehicle, 'out-of-control')) return
  afflict(vehicle, { id: 'out-of-control', until: untilRoundEnds(vehicle) }, ctx)
  if (!isMoving(vehicle)) return

  const dice = { count: 1, sides: 6 }
  const { total } = ctx.roll({ name: 'direction', rule, text: say('wng.direction'), dice, by: vehicle })
  if (total === 1) return halt(vehicle, ctx)
  const metres = half(speedOf(vehicle))
  ctx.report(rule, say('wng-vehicle.veers', { who: vehicle.name, metres, direction: total }), 'warning')
  const smaller = inTheWayOf(vehicle).filter(
    ({ creature }) => SIZES.indexOf(creature.size) <= SIZES.indexOf('large'),
  )
  for (const target of chooseSome(smaller, ctx, { name: 'rams', rule, text: say('wng-vehicle.in-its-path') }))
    if (isMoving(vehicle) && !isOut(target))
      collide(vehicle, target, { shifts: 0, members: 1 }, ctx.at(target.id))
}
