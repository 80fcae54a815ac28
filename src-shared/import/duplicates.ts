import type { Creature } from '../rules/games'

/** A Foundry module may hold the same actor as a source file, in a NeDB pack and in a LevelDB pack. */
export type ContainerKind = 'loose' | 'nedb' | 'level'

interface Occurrence {
  container: ContainerKind
  file: string
  creature: Creature
}

const contentOf = (creature: Creature): string => JSON.stringify({ ...creature, id: '' })

/** Finds a creature already read from another kind of container: same name, and same source id or same values. */
export class DuplicateFinder {
  /** Keyed by name and id, and by name alone. Each key holds the first creature from each kind of container. */
  private readonly seen = new Map<string, Occurrence[]>()

  /** Returns the earlier copy's file and whether its values match. If there is no copy, remembers this creature. */
  find(occurrence: Occurrence, sourceId: string): { file: string; same: boolean } | undefined {
    const { creature, container } = occurrence
    const [byId, byName] = [JSON.stringify([creature.name, sourceId]), JSON.stringify([creature.name])]
    const others = (key: string): Occurrence[] =>
      this.seen.get(key)?.filter((each) => each.container !== container) ?? []
    const isSame = (other: Occurrence): boolean => contentOf(other.creature) === contentOf(creature)
    const duplicate = (sourceId ? others(byId)[0] : undefined) ?? others(byName).find(isSame)
    if (duplicate) return { file: duplicate.file, same: isSame(duplicate) }
    for (const key of [byId, byName]) {
      const known = this.seen.get(key) ?? []
      if (!known.some((each) => each.container === container)) this.seen.set(key, [...known, occurrence])
    }
    return undefined
  }
}
