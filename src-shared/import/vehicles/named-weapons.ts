import { itemLookup } from '../../armoury/lookup'
import type { Pack, Problem } from '../../bestiary/pack'
import { say } from '../../locales/message'
import type { Creature } from '../../rules/games'
import type { NamedItem } from '../characters/extras'

// A list of vehicles may only name their weapons. Each is read with no damage, and then looked up.

/** The weapons that a vehicle only names, and where the vehicle is, for its notes. */
export interface NamedWeapons {
  place: Pick<Problem, 'file' | 'entry' | 'line' | 'page'>
  named: NamedItem[]
}

/** What a reader returns for such a vehicle. */
export function naming(vehicle: Creature, named: NamedItem[]): Creature & { extras: object } {
  return { ...vehicle, extras: { gear: [], named } }
}

/** Gives vehicles the profiles among the import's own items, and flags the weapons that are not there. */
export function withWeaponsLookedUp(pack: Pack, byVehicle: Map<string, NamedWeapons>): Pack {
  if (byVehicle.size === 0) return pack
  const lookup = itemLookup(pack.items ?? [])
  const problems = [...pack.problems]
  const creatures = pack.creatures.map((creature) => {
    const { place, named = [] } = byVehicle.get(creature.id) ?? {}
    if (!place) return creature
    const [missing, strong] = [new Set<string>(), new Set<string>()]
    const weapons = creature.weapons.map((weapon) => {
      const { id, name } = weapon
      const wanted = named.find((each) => each.name === name)
      if (!wanted || weapon.damage !== null) return weapon
      const item = [wanted.id ?? name, name]
        .map((key) => lookup(creature.system, key, 'weapon'))
        .find(Boolean)
      if (item?.kind !== 'weapon') missing.add(name)
      else if (item.weapon.addsStrength) strong.add(name)
      return item?.kind === 'weapon' ? { ...weapon, ...item.weapon, id, name, addsStrength: false } : weapon
    })
    const reasons = [
      ...(missing.size > 0 ? [say('import.vehicles.only-named', { what: [...missing] })] : []),
      ...[...strong].map((weapon) => say('import.vehicles.strength', { weapon })),
    ]
    for (const reason of reasons) problems.push({ ...place, creature: creature.id, severity: 'note', reason })
    // The items were looked up in the creature's own game.
    return { ...creature, weapons } as Creature
  })
  return { ...pack, creatures, problems }
}
