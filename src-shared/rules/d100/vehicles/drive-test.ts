import { say } from '../../../locales/message'
import { term, type Context } from '../../fight/context'
import { memoryOf } from '../../fight/fighter'
import type { RuleKey, Term } from '../../fight/step'
import { surroundingsOf } from '../attack/surroundings'
import type { Fighter } from '../game'
import { rollTest, skillTest, type TestResult, type TestSpec } from '../test'
import { criticalDamage } from '../wounds/harm'
import { hasVehicleTrait, isSecondFamily, vehicleProfile } from './status'

const IN_DIFFICULT_TERRAIN = [
  ['tracked', 10],
  ['wheeled', -20],
] as const

function damageTerms(vehicle: Fighter): Term[] {
  const rule = 'vehicle.integrity'
  if (!isSecondFamily(vehicle)) return []
  if (criticalDamage(vehicle) > 0) return term(say('stat.critical'), -20, rule)
  return term(say('d100-vehicle.half-lost'), 2 * vehicle.state.damage > vehicle.creature.wounds && -10, rule)
}

/** Asks about the ground, for a vehicle that it matters to. */
function terrainTerms(vehicle: Fighter, ctx: Context): Term[] {
  const rule = 'vehicle.traits'
  const terms = IN_DIFFICULT_TERRAIN.flatMap(([id, value]) =>
    term(say(`vehicle-trait.${id}`), hasVehicleTrait(vehicle, id) && value, rule),
  )
  if (terms.length === 0) return []
  const initial = surroundingsOf(vehicle).some((id) => id === 'difficult-ground' || id === 'arduous-ground')
  const [text, memory] = [say('surroundings.difficult-ground'), memoryOf(vehicle, 'terrain')]
  return ctx.flag({ name: 'terrain', rule, text, initial, memory, rare: true }) ? terms : []
}

/** Drive or Operate, with what the vehicle adds to every such test. */
export function drivingTest(vehicle: Fighter, rule: RuleKey, modifiers: readonly Term[]): TestSpec {
  return skillTest('drive', rule, [
    ...term(say('d100-vehicle.manoeuvrability'), vehicleProfile(vehicle).manoeuvrability, 'vehicle.profile'),
    ...damageTerms(vehicle),
    ...modifiers,
  ])
}

export function testDriving(
  driver: Fighter,
  vehicle: Fighter,
  { rule, modifiers = [], purpose }: Pick<TestSpec, 'rule' | 'modifiers' | 'purpose'>,
  ctx: Context,
): TestResult {
  const test = drivingTest(vehicle, rule, [...terrainTerms(vehicle, ctx), ...modifiers])
  return rollTest(driver, { ...test, purpose }, ctx)
}

/** What the vehicle's size adds to attacks on it, and takes from its Dodge. */
export function sizeBonusOf(vehicle: Fighter): number {
  return Math.min(10 * vehicle.creature.size, isSecondFamily(vehicle) ? Infinity : 30)
}
