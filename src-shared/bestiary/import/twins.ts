import type { Creature } from '../../rules/games'

/** A module may hold each actor as a source file, in a NeDB pack and in a LevelDB pack. */
export type Edition = 'loose' | 'nedb' | 'level'

interface Sighting {
  edition: Edition
  file: string
  creature: Creature
}

const contentOf = (creature: Creature): string => JSON.stringify({ ...creature, id: '' })

/** Tells a creature that was read already from another edition: by its name, and its source's id or its values. */
export class Twins {
  /** Only the first of each id and name, and of each name, in each edition. */
  private readonly seen = new Map<string, Sighting[]>()

  /** Gives the earlier one's file, or else remembers this one. */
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
