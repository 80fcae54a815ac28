import equal from 'fast-deep-equal'
import { isObject } from '../files/json'
import type { Creature } from '../rules/games'
import { creatureSchema } from '../rules/schemas'
import { packSchema, type Pack } from './pack'

// A newer Muster may have stored fields that this one does not know. Neither a form nor an import can supply
// them, so they are carried over from the version that is being replaced.

export function withUnknownCreatureFields(fresh: Creature, stored: Creature | undefined): Creature {
  return stored ? (carryOver(fresh, stored, creatureSchema.parse(stored)) as Creature) : fresh
}

export function withUnknownPackFields(fresh: Pack, stored: Pack): Pack {
  const unknown = Object.entries(stored).filter(([key]) => !Object.hasOwn(packSchema.shape, key))
  const carried = (creatures: Creature[], old: Creature[]): Creature[] => {
    const byId = new Map(old.map((creature) => [creature.id, creature]))
    return creatures.map((creature) => withUnknownCreatureFields(creature, byId.get(creature.id)))
  }
  return {
    ...fresh,
    ...Object.fromEntries(unknown.filter(([key]) => !Object.hasOwn(fresh, key))),
    creatures: carried(fresh.creatures, stored.creatures),
    ...(fresh.originals && { originals: carried(fresh.originals, stored.originals ?? []) }),
  }
}

/** `known` is `stored` without its unknown fields. */
function carryOver(fresh: unknown, stored: unknown, known: unknown): unknown {
  if (Array.isArray(fresh) && Array.isArray(stored) && Array.isArray(known)) {
    return fresh.map((item) => {
      const index = indexOfMatch(known, item)
      return carryOver(item, stored[index], known[index])
    })
  }
  if (!isObject(fresh) || !isObject(stored) || !isObject(known)) return fresh
  const unknown = Object.entries(stored).filter(([key]) => !Object.hasOwn(known, key))
  const rest = Object.entries(fresh).map(([key, value]) => [key, carryOver(value, stored[key], known[key])])
  return Object.fromEntries([...rest, ...unknown.filter(([key]) => !Object.hasOwn(fresh, key))])
}

/** Finds a weapon or a trait in its old list. The name comes before the id, which may be only a position. */
function indexOfMatch(list: unknown[], item: unknown): number {
  const sharing = (key: string): number =>
    list.findIndex((each) => isObject(each) && isObject(item) && key in item && each[key] === item[key])
  const matches = [list.findIndex((each) => equal(each, item)), sharing('name'), sharing('id')]
  return matches.find((index) => index >= 0) ?? -1
}
