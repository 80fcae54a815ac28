import equal from 'fast-deep-equal'
import type { PublicFighter } from '@shared/player-view/view'

/** With more tiles than this, the type gets too small to read across a room. */
const MOST_TILES = 16
const SHORTEST_RUN = 3

const NUMBER = /(?<= )\d+$/

function follows(fighter: PublicFighter, previous: PublicFighter): boolean {
  const name = previous.name.replace(NUMBER, (number) => String(Number(number) + 1))
  return name !== previous.name && equal({ ...fighter, place: 0 }, { ...previous, name, place: 0 })
}

/** When there are many tiles, consecutive numbered foes in the same state share one: "Zealot 4–12". */
export function mergeAlikeTiles(fighters: PublicFighter[]): PublicFighter[] {
  if (fighters.length <= MOST_TILES) return fighters
  const runs: [PublicFighter, ...PublicFighter[]][] = []
  for (const fighter of fighters) {
    const run = runs.at(-1)
    if (run && follows(fighter, run.at(-1) ?? run[0])) run.push(fighter)
    else runs.push([fighter])
  }
  return runs.flatMap((run) => {
    const [first, last] = [run[0], run.at(-1)?.name.match(NUMBER)?.[0]]
    return run.length < SHORTEST_RUN ? run : { ...first, name: `${first.name}–${last}` }
  })
}
