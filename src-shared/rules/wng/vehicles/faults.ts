import type { Text } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { now } from '../../fight/scene'
import { conditionsOf, removeCondition, untilCured, type Timer } from '../../fight/timer'
import { afflict, drop } from '../afflict'
import type { Fighter } from '../game'
import type { Condition } from '../state'
import type { Impairment } from '../tables/vehicle'

// A fault is a condition: `fault` while it hampers, `patched` for the hour after a repair, `ruined` if past repair.

export interface Fault {
  /** The part or the table's row. A vehicle has one lasting fault for each. */
  of: string
  name: Text
  effects: Impairment[]
  until?: Timer
}

export const weaponPart = (weaponId: string): string => `weapon/${weaponId}`

export function faultOfPart(vehicle: Fighter, of: string): Condition | undefined {
  return conditionsOf(vehicle).find(({ fault }) => fault?.of === of)
}

/** The fault that keeps a part from working, if there is one. */
export function activeFaultIn(vehicle: Fighter, of: string): Condition | undefined {
  return activeFaults(vehicle).find(({ fault }) => fault?.of === of)
}

export function activeFaults(vehicle: Fighter): Condition[] {
  return conditionsOf(vehicle).filter(({ id }) => id === 'fault' || id === 'ruined')
}

export function faultWith(vehicle: Fighter, type: Impairment['type']): Condition | undefined {
  return activeFaults(vehicle).find(({ fault }) => fault?.effects.some((effect) => effect.type === type))
}

/** Takes the place of an earlier fault in the same part. Its `value` counts how often the part was hit. */
export function addFault(
  vehicle: Fighter,
  { of, name, effects, until = untilCured() }: Fault,
  ctx: Context,
  id: 'fault' | 'ruined' = 'fault',
): void {
  const before = faultOfPart(vehicle, of)
  if (before) removeCondition(vehicle, before)
  const since = until.ends === 'cure' ? { since: now(vehicle.situation.scene) } : {}
  afflict(
    vehicle,
    { id, name, until, value: (before?.value ?? 0) + 1, fault: { of, effects }, ...since },
    ctx,
  )
  if (faultWith(vehicle, 'immobilised')) drop(vehicle, 'moving')
}

/** Disables a part or, the second time, destroys it. */
export function breakPart(vehicle: Fighter, part: Fault, ctx: Context): void {
  addFault(vehicle, part, ctx, faultOfPart(vehicle, part.of) ? 'ruined' : 'fault')
}
