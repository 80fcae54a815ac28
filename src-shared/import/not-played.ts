import { say, type Message } from '../locales/message'
import type { Creature } from '../rules/games'
import { isInProfile } from './fields/d100/trait-names'
import { DETERMINATION } from './fields/wng/abilities'

function unappliedNames(creature: Creature): string[] {
  if (creature.system === 'wng')
    return creature.abilities.map(({ name }) => name).filter((name) => !DETERMINATION.test(name))
  return [...creature.talents, ...creature.traits].flatMap(({ id, name }) =>
    id || !name || isInProfile(name) ? [] : name,
  )
}

/**
 * One note that lists the talents, traits and abilities that the engine does not apply, except those already in
 * `notes`.
 */
export function notPlayed(creature: Creature, notes: Message[]): Message | undefined {
  const named = new Set(notes.flatMap(({ params }) => [params?.what, params?.source]))
  const what = [...new Set(unappliedNames(creature))].filter((name) => !named.has(name))
  return what.length > 0 ? say('import.not-played', { what: what.join(', ') }) : undefined
}
