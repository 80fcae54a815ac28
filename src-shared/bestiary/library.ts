import equal from 'fast-deep-equal'
import { ruleSchema } from '../rules/abilities/schema'
import type { Creature, System } from '../rules/games'
import { abilityKindOf } from '../rules/wng/abilities/reading/kinds'
import { z } from '../schema'
import {
  abilitiesIn,
  asThreatAbility,
  mapAbilities,
  nameKey,
  sharedName,
  withNotedListed,
  type ListedAbility,
} from './listed'

// The GM's library: rules that every ability of one name gets, unless it has rules of its own. They are copied
// into a stat block as it leaves the bestiary, so that no later change here alters a fight.

export const libraryAbilitySchema = z.object({
  system: z.enum(['d100', 'wng']),
  name: z.string().trim().min(1),
  kind: z.string().optional(),
  text: z.string().optional(),
  rules: z.array(ruleSchema),
})

export type LibraryAbility = z.infer<typeof libraryAbilitySchema>
/** Of two namesakes, the earlier one counts. */
export type Library = readonly LibraryAbility[]

export const keyOf = (ability: LibraryAbility): string => nameKey(ability.system, ability)

export function withoutRepeats(library: Library): LibraryAbility[] {
  const first = new Map<string, LibraryAbility>()
  for (const each of library) if (!first.has(keyOf(each))) first.set(keyOf(each), each)
  return [...first.values()]
}

export type Lookup = (system: System, ability: ListedAbility) => LibraryAbility | undefined

const SUBJECT = /\s*\(.*\)$/

/** `Grudge` also serves `Grudge (Orks)`, unless that is in the library itself. */
export function lookupIn(library: Library): Lookup {
  const byKey = new Map(withoutRepeats(library).map((each) => [keyOf(each), each]))
  return (system, ability) =>
    byKey.size === 0
      ? undefined
      : (byKey.get(nameKey(system, ability)) ??
        byKey.get(nameKey(system, { name: sharedName(system, ability).replace(SUBJECT, '') })))
}

/** An ability keeps its own text, and borrows the library's only if it has none. */
function taking<Ability extends ListedAbility>(ability: Ability, from: LibraryAbility | undefined): Ability {
  return from
    ? { ...ability, ...(!ability.text && from.text && { text: from.text }), rules: from.rules }
    : ability
}

/** Copies the library's rules into each ability that has none of its own. */
export function withLibrary(creature: Creature, lookup: Lookup): Creature {
  const find = (each: ListedAbility): LibraryAbility | undefined => lookup(creature.system, each)
  return mapAbilities(withNotedListed(creature, find), (each) =>
    each.rules ? each : taking(each, find(each)),
  )
}

/** Gives these rules to every namesake, in place of any that it has. */
export function withNamesakes(creature: Creature, shared: Library): Creature {
  const byKey = new Map(shared.map((each) => [keyOf(each), each]))
  const find = (each: ListedAbility): LibraryAbility | undefined => byKey.get(nameKey(creature.system, each))
  return mapAbilities(withNotedListed(creature, find), (each) => taking(each, find(each)))
}

/** The stat blocks that `withNamesakes` changes, by id. */
export function changedBy(shared: Library, statBlocks: Record<string, Creature>): Record<string, Creature> {
  const after = Object.entries(statBlocks).map(([id, each]) => [id, withNamesakes(each, shared)] as const)
  return Object.fromEntries(after.filter(([id, each]) => !equal(each, statBlocks[id])))
}

/** Those of the library that these creatures take their rules from. */
export function usedBy(creatures: readonly Creature[], library: Library): LibraryAbility[] {
  if (library.length === 0) return []
  const lookup = lookupIn(library)
  const used = creatures.flatMap((creature) =>
    abilitiesIn(withNotedListed(creature, Boolean)).flatMap(
      (each) => (!each.rules && lookup(creature.system, each)) || [],
    ),
  )
  return [...new Set(used)]
}

/** The library's record of an ability. */
export function toLibrary(system: System, ability: ListedAbility): LibraryAbility {
  const { text, rules = [] } = ability
  const kind = system === 'wng' && abilityKindOf(asThreatAbility(ability))
  return { system, name: sharedName(system, ability), ...(kind && { kind }), ...(text && { text }), rules }
}

/** A pack's creatures as its own abilities make them, with no other pack at hand. */
export function boundCreatures(pack: { creatures: Creature[]; abilities?: Library }): Creature[] {
  const { creatures, abilities } = pack
  if (!abilities) return creatures
  const lookup = lookupIn(abilities)
  return creatures.map((each) => withLibrary(each, lookup))
}
