import { groupBy } from '../lists'
import type { AnyFighter } from '../rules/games'

/** The n of "Zealot n", for a foe that has not been renamed. */
function numberOf({ name, creature }: AnyFighter): number | undefined {
  const ending = name.startsWith(`${creature.name} `) ? name.slice(creature.name.length + 1) : ''
  return /^\d+$/.test(ending) ? Number(ending) : undefined
}

export function hasDefaultName(fighter: AnyFighter): boolean {
  return fighter.name === fighter.creature.name || numberOf(fighter) !== undefined
}

/**
 * The name to show for each visible fighter, by id. "Zealot 1" alone, or beside "Zealot 3", would give away a
 * hidden Zealot, so then their numbers are dropped. Renumbering would disagree with the GM's screen.
 */
export function publicNames(seen: AnyFighter[], secret: AnyFighter[]): Map<string, string> {
  const numbered = (fighters: AnyFighter[]): AnyFighter[] =>
    fighters.filter((each) => numberOf(each) !== undefined)
  const numbers = (fighters: AnyFighter[]): number[] => fighters.flatMap((each) => numberOf(each) ?? [])
  const kinds = groupBy(numbered(secret), ({ creature }) => creature.name)
  const firstSecret = new Map(kinds.map((kind) => [kind[0].creature.name, Math.min(...numbers(kind))]))

  const names = new Map(seen.map(({ id, name }) => [id, name]))
  for (const kind of groupBy(numbered(seen), ({ creature }) => creature.name)) {
    const { name } = kind[0].creature
    const first = firstSecret.get(name)
    if (first === undefined || (kind.length > 1 && first > Math.max(...numbers(kind)))) continue
    for (const { id } of kind) names.set(id, name)
  }
  return names
}
