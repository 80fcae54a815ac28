import { keysOf } from '../../../../../lists'
import { ATTRIBUTES, SKILLS } from '../../../creature'
import { recogniseTrait } from '../../../names'
import { listOf, oneOf, table, writtenAt, type Phrase } from '../text/phrase'

// The game's own terms, as the ids that rules use.

function named(ids: readonly string[]): Phrase<string> {
  return table(Object.fromEntries(ids.map((id) => [id, id])))
}

export const skill = oneOf<string>(
  table({ 'weapon skill': 'weapon', 'ballistic skill': 'ballistic', 'psychic mastery': 'psychic' }),
  named(keysOf(SKILLS).filter((id) => !['weapon', 'ballistic', 'psychic'].includes(id))),
)

/** What can be rolled as a pool. */
export const tested = oneOf(skill, named([...ATTRIBUTES, 'resolve', 'conviction']))

export const dread = named(['fear', 'terror'])

export const condition = oneOf(
  dread,
  named(['bleeding', 'blinded', 'frenzied', 'hindered', 'burning', 'pinned', 'poisoned', 'prone']),
  named(['restrained', 'staggered', 'vulnerable', 'exhausted']),
)

export const conditions = listOf(condition, ',|[,] (and|or)')

export const trait: Phrase<string> = (input, at) => {
  const id = at < input.words.length && recogniseTrait(writtenAt(input, at, at + 1)).id
  return id ? [{ value: id, end: at + 1 }] : []
}

export const reach = table({ melee: 'melee', ranged: 'ranged' })

export const harmKind = table({ 'mortal wounds': 'mortal', wounds: 'wounds', 'shock [damage]': 'shock' })
