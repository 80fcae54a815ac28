import { charactersIn } from '../fight/actions/roster'
import type { AnySituation } from '../games'

/** A copy that `play` may change in place. Stat blocks and options are shared, since no rule changes them. */
export function copyTable({ scene, options, rules }: AnySituation): AnySituation {
  const { world, statBlocks, fight } = scene
  const characters = { ...scene.characters }
  for (const id of fight ? charactersIn(fight) : Object.keys(characters)) {
    if (characters[id]) characters[id] = copy(characters[id])
  }
  return {
    options,
    rules,
    roster: undefined,
    scene: { world: copy(world), characters, statBlocks: { ...statBlocks }, fight: copy(fight) },
  }
}

/** A deep copy of plain data, several times faster than `structuredClone`. */
export function copy<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map(copy) as Value
  const made = { ...value }
  for (const key in made) {
    // Bonuses and drawings are never changed in place, and are compiled once for each object.
    if (typeof made[key] === 'object' && key !== 'bonus' && key !== 'bonuses' && key !== 'drawings')
      made[key] = copy(made[key])
  }
  return made
}
