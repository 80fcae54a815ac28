import { say } from '../../../locales/message'
import { sumOf, term, type Context } from '../../fight/context'
import { driverOf } from '../../vehicles/aboard'
import { effectOf } from '../attack/quality'
import type { Strike } from '../attack/strike'
import { bodyOf, type Prohibition } from '../bodies/body'
import { reactionsLeft, spendReaction } from '../economy'
import { familyOf } from '../family'
import type { Fighter } from '../game'
import { testTerms } from '../test'
import { crashIfBotched, isWorthTheRisk } from './control'
import { drivingTest, sizeBonusOf, testDriving } from './drive-test'
import { isAtSpeed } from './status'

const RULE = 'vehicle.evade'

/** Offers the driver its Dodge, and returns how many hits that cancels. */
export function dodgeInVehicle(strike: Strike, hits: number, _scored: number, ctx: Context): number {
  const { attacker, target: vehicle, weapon } = strike
  if (strike.damageOnly) return 0
  const driver = driverOf(vehicle)
  const prohibition = driver && prohibitionOf(strike, driver)
  const isUsual = driver !== undefined && !prohibition && !effectOf(attacker, weapon, 'cone')
  const modifiers = term(say(`size.${vehicle.creature.size}`), -sizeBonusOf(vehicle), RULE)
  const isWise = isUsual && isWorthTheRisk(sumOf(testTerms(driver, drivingTest(vehicle, RULE, modifiers))))
  const ways = driver ? (['none', 'dodge'] as const) : (['none'] as const)
  const way = ctx.one({
    name: 'how',
    rule: RULE,
    text: vehicle.name,
    initial: isWise ? 'dodge' : 'none',
    rare: !isUsual,
    options: ways.map((value) => ({ value, text: say(`evade.${value}`) })),
  })
  if (!driver || way === 'none') return 0

  if (prohibition) ctx.warn(prohibition.rule, prohibition.text)
  spendReaction(driver, ctx)
  const result = testDriving(driver, vehicle, { rule: RULE, modifiers, purpose: say('purpose.avoid') }, ctx)
  crashIfBotched(vehicle, result, ctx)
  if (!result.passed) return 0
  const n = Math.min(hits, 1 + result.degrees - familyOf(driver).bareDegrees)
  ctx.report(RULE, say('attack.evaded', { who: vehicle.name, n }), 'plain')
  return n
}

function prohibitionOf(strike: Strike, driver: Fighter): Prohibition | undefined {
  const { attacker, target: vehicle } = strike
  if (!isAtSpeed(vehicle)) return { rule: RULE, text: say('d100-vehicle.too-slow', { who: vehicle.name }) }
  if (reactionsLeft(driver) === 0)
    return { rule: 'd100.actions', text: say('warn.no-reaction', { who: driver.name }) }
  return bodyOf(attacker).unavoidable?.(strike) ?? strike.power?.noDodge(vehicle)
}
