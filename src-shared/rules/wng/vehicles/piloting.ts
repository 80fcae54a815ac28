import { say } from '../../../locales/message'
import { term, type Context } from '../../fight/context'
import { chooseOne } from '../../fight/fighter'
import type { RuleKey } from '../../fight/step'
import { untilRoundEnds } from '../../fight/timer'
import { mapOf } from '../../space/map-rules'
import { vehicleOf } from '../../vehicles/aboard'
import { afflict } from '../afflict'
import { plainStrike } from '../attack/strike'
import { defence, sizeDice } from '../attack/to-hit'
import { bodyOf, isGroup, isOut } from '../bodies/body'
import { blankWeapon } from '../creature'
import { spend } from '../economy'
import type { Fighter } from '../game'
import { flatDn, rollTest, spareSixes, testOf } from '../test'
import { collide, inTheWayOf } from './collision'
import { warnIfUnfit } from './drive'
import { hasMoved } from './stats'
import { vehicleTrait } from './traits'

// What a pilot does with a test: weaving, steadying and ramming.

const MANOEUVRE_DN = 3

/** The weapon of a ram, since working out Defence needs one. It cannot be parried. */
const HULL = { ...blankWeapon('hull', 'Hull'), range: null }

export function isNimble(vehicle: Fighter): boolean {
  return vehicleTrait(vehicle, 'bike', 'hover', 'flyer') !== undefined
}

export function manoeuvre(pilot: Fighter, vehicle: Fighter, id: 'weaving' | 'steadied', ctx: Context): void {
  const rule = 'vehicle.wng-manoeuvres'
  warnIfStill(vehicle, rule, ctx)
  spend(pilot, id === 'weaving' && isNimble(vehicle) ? ['reflex'] : ['combat', 'simple'], ctx)
  const result = rollTest(pilot, testOf(pilot, 'pilot', flatDn(MANOEUVRE_DN), rule), ctx)
  if (!result.passed) return ctx.report(rule, say('wng.fails', { who: pilot.name }), 'plain')
  const value = 1 + spareSixes(result, result.needed)
  if (!isOut(vehicle)) afflict(vehicle, { id, value, until: untilRoundEnds(vehicle) }, ctx)
}

export function ram(pilot: Fighter, vehicle: Fighter, aimedAt: Fighter | undefined, ctx: Context): void {
  const rule = 'vehicle.wng-ram'
  const candidates = inTheWayOf(vehicle).sort(
    (a, b) => Number(a.side === pilot.side) - Number(b.side === pilot.side),
  )
  const initial = aimedAt && (vehicleOf(aimedAt) ?? aimedAt).id
  const target = chooseOne(candidates, ctx, { name: 'target', text: say('tracker.target'), initial })
  if (!target) return
  if (vehicleTrait(vehicle, 'walker')) warnIfUnfit(vehicle, ctx)
  else warnIfStill(vehicle, rule, ctx)
  mapOf(vehicle)?.warnIfOutOfReach(vehicle, target, 0, ctx)

  const dn = defence(plainStrike(pilot, target, HULL), target)
  const test = { ...testOf(pilot, 'pilot', dn, rule), dice: sizeDice(target), combat: true, other: target }
  const result = rollTest(pilot, test, ctx)
  if (!result.passed) return ctx.report(rule, say('attack.misses', { who: target.name }), 'plain')
  if (isOut(vehicle) || isOut(target)) return

  const spare = spareSixes(result, result.needed)
  const question = {
    name: 'shifts',
    rule: 'wng.shift',
    text: say('wng.shift-ed'),
    min: 0,
    max: spare,
  } as const
  const shifts = spare > 0 ? ctx.number({ ...question, initial: isGroup(target) ? 0 : spare }) : 0
  const reach = [
    { label: say('attack.hit'), value: 1 },
    ...term(say('wng.icons-over'), result.icons - 2 * shifts - result.needed, 'wng.mob'),
  ]
  collide(vehicle, target, { shifts, members: bodyOf(target).membersHit(target, reach, ctx) }, ctx)
}

function warnIfStill(vehicle: Fighter, rule: RuleKey, ctx: Context): void {
  warnIfUnfit(vehicle, ctx)
  if (!hasMoved(vehicle)) ctx.warn(rule, say('wng-vehicle.has-not-moved', { who: vehicle.name }))
}
