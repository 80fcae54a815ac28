import { say } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { chooseSome } from '../../fight/fighter'
import { isRunning } from '../../fight/scene'
import { engagedWith, setEngaged } from '../../space/engagement'
import { occupantsOf } from '../../vehicles/aboard'
import type { Aboard } from '../../vehicles/schema'
import { afflict, conditionOn, cureAll } from '../afflict'
import { isOut } from '../bodies/body'
import { spend } from '../economy'
import type { Fighter } from '../game'
import { suffer } from '../harm'
import { flatDn, passes, rollTest } from '../test'
import { resolveTerms } from '../values'
import { isShut } from './stats'

const RULE = 'vehicle.wng-occupants'

export function onSeatChange(fighter: Fighter, ctx: Context, before: Aboard | undefined): void {
  const aboard = fighter.combatant?.aboard
  if (aboard) for (const enemy of engagedWith(fighter)) setEngaged(fighter, enemy, false)
  const stays = aboard?.vehicle === before?.vehicle
  if (!stays) cureAll(fighter, 'smoke', ctx)
  if (!isRunning(fighter.situation)) return
  if (stays) spend(fighter, ['movement'], ctx)
  else ctx.tell('vehicle.wng-roles', say('wng-vehicle.part-of-move', { who: fighter.name }))
}

/** What the Wounds of a vehicle do to those who were aboard, even if it is now a wreck. */
export function shakeOccupants(aboard: Fighter[], wounds: number, ctx: Context): void {
  const occupants = aboard.filter((each) => !isOut(each) && !conditionOn(each, 'unconscious'))
  const question = {
    name: 'holding',
    rule: RULE,
    text: say('wng-vehicle.holding-tight'),
    rare: true,
  } as const
  const holding = chooseSome(occupants, ctx, question)
  for (const each of occupants) {
    const here = ctx.at(each.id)
    if (holding.includes(each) && holdsTight(each, wounds, here.at('hold'))) continue
    const text = say('test.of', { who: each.name, what: say('wng.derived.resolve') })
    const test = { rule: RULE, of: ['resolve'], text, pool: resolveTerms(each), dn: flatDn(wounds) } as const
    if (isOut(each) || rollTest(each, { ...test, incidental: true }, here).passed) continue
    shake(each, here)
  }
}

function shake(occupant: Fighter, ctx: Context): void {
  const d3 = { rule: RULE, dice: { count: 1, sides: 3 }, by: occupant } as const
  const shock = ctx.roll({ ...d3, name: 'shock', text: say('wng.shock') }).total
  const value = ctx.roll({ ...d3, name: 'hindered', text: say('wng.condition.hindered'), inline: true }).total
  suffer(occupant, { shock }, ctx)
  if (!isOut(occupant)) afflict(occupant, { id: 'hindered', value }, ctx)
}

function holdsTight(occupant: Fighter, dn: number, ctx: Context): boolean {
  spend(occupant, ['reflex'], ctx)
  return passes(occupant, 'strength', dn, RULE, ctx, say('wng-vehicle.to-hold-tight'))
}

export function fillWithSmoke(vehicle: Fighter, ctx: Context): void {
  if (!isShut(vehicle) || !conditionOn(vehicle, 'burning')) return
  for (const each of occupantsOf(vehicle))
    if (!conditionOn(each, 'smoke')) afflict(each, { id: 'smoke' }, ctx.at(each.id))
}

/** Opens or shuts a Sealed vehicle. Opening airs it. */
export function workHatches(vehicle: Fighter, ctx: Context): void {
  if (!isShut(vehicle)) return cureAll(vehicle, 'hatches-open', ctx)
  afflict(vehicle, { id: 'hatches-open' }, ctx)
  for (const each of occupantsOf(vehicle)) cureAll(each, 'smoke', ctx)
}
