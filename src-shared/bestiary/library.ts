import equal from 'fast-deep-equal'
import { translate } from '../locales/translate'
import { ruleSchema } from '../rules/abilities/schema'
import { featureName } from '../rules/d100/catalogue'
import type { Feature } from '../rules/d100/creature'
import type { Creature, System } from '../rules/games'
import { spelling } from '../rules/names'
import { bareName, kindOf } from '../rules/wng/abilities/reading/kinds'
import type { StoredAbility } from '../rules/wng/creature'
import { z } from '../schema'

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

/** A talent, trait or ability as a stat block of either game holds it. */
export type ListedAbility = Feature & Partial<StoredAbility>

export function asThreatAbility(ability: ListedAbility): StoredAbility {
  return { name: '', text: '', ruin: null, ...ability }
}

export function abilitiesIn(creature: Creature): ListedAbility[] {
  return creature.system === 'd100' ? [...creature.talents, ...creature.traits] : creature.abilities
}

export function mapAbilities(
  creature: Creature,
  change: <Ability extends ListedAbility>(ability: Ability) => Ability,
): Creature {
  return creature.system === 'd100'
    ? { ...creature, talents: creature.talents.map(change), traits: creature.traits.map(change) }
    : { ...creature, abilities: creature.abilities.map(change) }
}

/** As in `Regeneration (5)`, `Deadly Spray (1d10)` or `Fear 2`. */
const RATING = /\s*\(\s*[+x×х]?[dкд]?\d[^()]*\)\s*$|\s+\d+\s*$/i
const SUBJECT = /\s*\(.*\)$/

/** The name that its namesakes share: with no rating, and no kind before it. */
export function sharedName(system: System, { id, name, kind }: ListedAbility): string {
  const written = (name ?? translate('en', featureName({ id }))).trim()
  const bare = system === 'wng' ? bareName(asThreatAbility({ name: written, kind })) : written
  return bare.replace(RATING, '') || bare
}

/** The same for all namesakes in one game. */
export function nameKey(system: System, ability: ListedAbility): string {
  const name = sharedName(system, ability)
  return `${system}/${spelling(name) || name}`
}

export const keyOf = (ability: LibraryAbility): string => nameKey(ability.system, ability)

export function withoutRepeats(library: Library): LibraryAbility[] {
  const first = new Map<string, LibraryAbility>()
  for (const each of library) if (!first.has(keyOf(each))) first.set(keyOf(each), each)
  return [...first.values()]
}

export type Lookup = (system: System, ability: ListedAbility) => LibraryAbility | undefined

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
  return mapAbilities(creature, (each) => (each.rules ? each : taking(each, lookup(creature.system, each))))
}

/** Gives these rules to every namesake, in place of any that it has. */
export function withNamesakes(creature: Creature, shared: Library): Creature {
  const byKey = new Map(shared.map((each) => [keyOf(each), each]))
  return mapAbilities(creature, (each) => taking(each, byKey.get(nameKey(creature.system, each))))
}

/** The stat blocks that `withNamesakes` changes, by id. */
export function changedBy(shared: Library, statBlocks: Record<string, Creature>): Record<string, Creature> {
  const after = Object.entries(statBlocks).map(([id, each]) => [id, withNamesakes(each, shared)] as const)
  return Object.fromEntries(after.filter(([id, each]) => !equal(each, statBlocks[id])))
}

/** Those of the library that these creatures take their rules from. */
export function usedBy(creatures: readonly Creature[], library: Library): LibraryAbility[] {
  const lookup = lookupIn(library)
  const used = creatures.flatMap((creature) =>
    abilitiesIn(creature).flatMap((each) => (!each.rules && lookup(creature.system, each)) || []),
  )
  return [...new Set(used)]
}

/** The library's record of an ability. */
export function toLibrary(system: System, ability: ListedAbility): LibraryAbility {
  const { text, rules = [] } = ability
  const kind = system === 'wng' && kindOf(asThreatAbility(ability))
  return { system, name: sharedName(system, ability), ...(kind && { kind }), ...(text && { text }), rules }
}

/** A pack's creatures as its own abilities make them, with no other pack at hand. */
export function boundCreatures(pack: { creatures: Creature[]; abilities?: Library }): Creature[] {
  const { creatures, abilities } = pack
  if (!abilities) return creatures
  const lookup = lookupIn(abilities)
  return creatures.map((each) => withLibrary(each, lookup))
}
