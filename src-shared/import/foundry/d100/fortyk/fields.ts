import { objectIn, type JsonObject } from '../../../../files/json'
import type { Characteristic, Location } from '../../../../rules/d100/creature'
import { readFlag } from '../../../fields/values'
import type { FoundryDocument } from '../../foundry'
import { valueIn } from '../actor-fields'

// Where the `fortyk` system keeps things.

export const PLACES: Record<Location, string> = {
  head: 'head',
  body: 'body',
  rightArm: 'rArm',
  leftArm: 'lArm',
  rightLeg: 'rLeg',
  leftLeg: 'lLeg',
}

export function characteristicKey(characteristic: Characteristic): string {
  return characteristic === 'ag' ? 'agi' : characteristic
}

/** Nearly every field is an object that holds a `value`. */
export function fieldOf({ system }: FoundryDocument, key: string): unknown {
  return valueIn(system[key], 'value')
}

/** Where a field has a `formula`, its `value` is stale. */
export function formulaOf({ system }: FoundryDocument, key: string): unknown {
  return valueIn(system[key], 'formula', 'value')
}

/** An actor's flags are the talents and traits that the system plays, and an item's are its qualities. */
export function flagsOf({ raw }: FoundryDocument): JsonObject {
  return objectIn(objectIn(raw.flags).fortyk)
}

/** For a suit or a force field. Older versions have only its id, on the actor. */
export function isEquipped({ id, system }: FoundryDocument, actor: FoundryDocument): boolean {
  const worn = Object.values(objectIn(objectIn(actor.system.secChar).wornGear))
  return readFlag(system.isEquipped) ?? worn.some((each) => objectIn(each)._id === id && id !== '')
}

export function isPlayer({ type }: FoundryDocument): boolean {
  return type.endsWith('pc') && type !== 'npc'
}
