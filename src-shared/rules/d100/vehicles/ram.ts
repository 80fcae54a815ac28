import { say } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { enemiesOf } from '../../fight/sides'
import { mapOf } from '../../space/map-rules'
import { carrierOf } from '../../vehicles/aboard'
import { plainStrike } from '../attack/strike'
import { bodyOf } from '../bodies/body'
import { isOut } from '../conditions/active'
import { blankWeapon } from '../creature'
import type { Fighter } from '../game'
import { chooseRammed, collide } from './collide'
import { reachAt, reportMove, setOff } from './drive'
import { testDriving } from './drive-test'
import { speedOf } from './status'

const RULE = 'vehicle.ram'
const STONE_WALL = 16
const RUN_UP = { name: 'metres', rule: RULE, text: say('d100-vehicle.run-up'), min: 0, max: 9_999 } as const

export function ram(driver: Fighter, vehicle: Fighter, selected: Fighter | undefined, ctx: Context): void {
  const aimed = [selected ?? [], enemiesOf(driver)].flat().map(carrierOf)
  const target = chooseRammed(vehicle, aimed.find(({ id }) => id !== vehicle.id)?.id, ctx)
  const [speed, map] = [speedOf(vehicle), mapOf(vehicle)]
  const metres = ctx.number({ ...RUN_UP, initial: (target && map?.metres(vehicle, target)) ?? speed })
  if (metres < speed) ctx.warn(RULE, say('d100-vehicle.short-run', { metres: speed }))
  setOff(driver, vehicle, { metres, halves: 2 }, ctx)
  if (map && target) map.charge(vehicle, target, () => reachAt(vehicle, 'full'), ctx)
  else reportMove(vehicle, metres, reachAt(vehicle, 'full'), ctx)

  const { passed, degrees } = testDriving(driver, vehicle, { rule: RULE }, ctx)
  const who = target?.name ?? say('d100-vehicle.wall')
  if (!passed) return ctx.report(RULE, say('attack.misses', { who }), 'plain')
  if (target && dodges(target, driver, degrees, ctx.at('evade'))) return
  collide({ vehicle, target, fast: metres >= 2 * speed }, STONE_WALL, ctx)
}

/** A ram is evaded as a shot is: it cannot be parried. A vehicle may crash in the attempt, and be gone. */
function dodges(target: Fighter, driver: Fighter, degrees: number, ctx: Context): boolean {
  const strike = plainStrike(driver, target, blankWeapon('ram', driver.name))
  return bodyOf(target).evade(strike, 1, degrees, ctx) > 0 || isOut(target)
}
