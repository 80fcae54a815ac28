import type { Creature } from '../../rules/games'

/** A Foundry module may hold the same actor as a source file, in a NeDB pack and in a LevelDB pack. */
export type Edition = 'loose' | 'nedb' | 'level'

interface Sighting {
  edition: Edition
  file: string
  creature: Creature
}

const contentOf = (creature: Creature): string => JSON.stringify({ ...creature, id: '' })

/** Finds a creature already read from another kind of container: same name, and same source id or same values. */
export class Twins {
  /** Keyed by name and id, and by name alone. Each key holds the first creature from each kind of container. */
  private readonly seen = new Map<string, Sighting[]>()

  /** Returns the earlier copy's file and whether its values match. If there is no copy, remembers this creature. */
  find(sighting: Sighting, sourceId: string): { file: string; same: boolean } | undefined {
    const { creature, edition } = sighting
    const [byId, byName] = [JSON.stringify([creature.name, sourceId]), JSON.stringify([creature.name])]
    const others = (key: string): Sighting[] =>
      this.seen.get(key)?.filter((each) => each.edition !== edition) ?? []
    const isSame = (other: Sighting): boolean => contentOf(other.creature) === contentOf(creature)
    const twin = (sourceId ? others(byId)[0] : undefined) ?? others(byName).find(isSame)
    if (twin) return { file: twin.file, same: isSame(twin) }
    for (const key of [byId, byName]) {
      const known = this.seen.get(key) ?? []
      if (!known.some((each) => each.edition === edition)) this.seen.set(key, [...known, sighting])
    }
    return undefined
  }
}
