import { itemLookup, sayDisputed } from '../../armoury/lookup'
import type { StockItem } from '../../armoury/stock'
import type { Item } from '../../armoury/item'
import type { Pack, Problem } from '../../bestiary/pack'
import { listIn, textIn } from '../../files/json'
import { say, type Message } from '../../locales/message'
import type { Creature } from '../../rules/games'
import type { NamedItem } from '../characters/extras'

// A list of vehicles may only name their weapons. Each is read with no damage and flagged. A lookup then works
// from the flags: first among the import's own items, and then in the GM's armoury.

export const UNFOUND_WEAPONS = 'import.vehicles.only-named'

/** What a reader returns for such a vehicle. */
export function naming(vehicle: Creature, named: NamedItem[]): Creature & { extras: object } {
  return { ...vehicle, extras: { gear: [], named } }
}

/** The note also holds each weapon's id in its source, for the next lookup. */
export function unfoundWeapons(named: readonly NamedItem[]): Message[] {
  const ids = new Map(named.map(({ name, id }) => [name, id ?? name]))
  return ids.size > 0 ? [say(UNFOUND_WEAPONS, { what: [...ids.keys()], ids: [...ids.values()] })] : []
}

function namedIn({ params }: Message): NamedItem[] {
  const ids = listIn(params?.ids)
  return listIn(params?.what).map((name, at) => ({ name: textIn(name), id: textIn(ids[at]) }))
}

const isUnfound = ({ reason }: Problem): boolean => reason.key === UNFOUND_WEAPONS

export function lacksWeapons({ problems }: Pack): boolean {
  return problems.some(isUnfound)
}

/** Gives vehicles the profiles that are among the items. Those of the armoury are noted, as they may be of another book. */
export function withWeaponsLookedUp(pack: Pack, items: readonly Item[], from: 'import' | 'armoury'): Pack {
  if (!lacksWeapons(pack)) return pack
  // A vehicle that was stored earlier may carry the same bare name.
  const lookup = itemLookup(items.filter((item) => item.kind === 'weapon' && item.weapon.damage !== null))
  const creatures = new Map(pack.creatures.map((creature) => [creature.id, creature]))
  const problems = pack.problems.flatMap((problem) => {
    const vehicle = isUnfound(problem) && creatures.get(problem.creature ?? '')
    if (!vehicle) return problem
    const named = namedIn(problem.reason)
    const [missing, found, strong] = [[] as NamedItem[], [] as StockItem[], new Set<string>()]
    const weapons = vehicle.weapons.map((weapon) => {
      const { id, name } = weapon
      const wanted = named.find((each) => each.name === name)
      if (!wanted || weapon.damage !== null) return weapon
      const item = [wanted.id ?? name, name].map((key) => lookup(vehicle.system, key, 'weapon')).find(Boolean)
      if (item?.kind !== 'weapon') {
        missing.push(wanted)
        return weapon
      }
      found.push({ ...item, name })
      if (item.weapon.addsStrength) strong.add(name)
      return { ...weapon, ...unmounted(item.weapon), id, name, addsStrength: false }
    })
    // The items were looked up in the vehicle's own game.
    creatures.set(vehicle.id, { ...vehicle, weapons } as Creature)
    return [
      ...unfoundWeapons(missing),
      ...(from === 'armoury' && found.length > 0
        ? [say('import.vehicles.from-armoury', { what: [...new Set(found.map(({ name }) => name))] })]
        : []),
      ...sayDisputed(found),
      ...[...strong].map((weapon) => say('import.vehicles.strength', { weapon })),
    ].map((reason) => ({ ...problem, reason }))
  })
  return { ...pack, creatures: [...creatures.values()], problems }
}

/** How another vehicle mounts a weapon. */
const MOUNTING = ['mount', 'post', 'twin', 'port']

function unmounted(weapon: object): object {
  return Object.fromEntries(Object.entries(weapon).filter(([key]) => !MOUNTING.includes(key)))
}
