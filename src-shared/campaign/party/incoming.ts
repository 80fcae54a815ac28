import type { ItemLookup } from '../../armoury/lookup'
import type { BestiaryEntry } from '../../bestiary/slices'
import { withLibrary, type Lookup } from '../../bestiary/library'
import type { ReadCharacter } from '../../import/characters/extras'
import { withItemsLookedUp } from '../../import/characters/look-up'
import { notedCharacter } from '../../import/characters/noted'
import { say, type Message } from '../../locales/message'
import { required } from '../../rules/fight/scene'
import type { Creature } from '../../rules/games'
import { slug } from '../../text'
import type { RecordOf, Records } from '../records'
import { settingsOf } from '../scene'

/** A character of an import, ready to join the party or to update one of it. */
export interface Newcomer extends ReadCharacter {
  /** Its file marks it as a player's. */
  isMarked: boolean
  /** The id of the character that it updates. */
  updates?: string
}

interface Sources {
  items: ItemLookup
  library: Lookup
}

/** Why it cannot join this campaign, if it cannot. */
export function refusalOf({ name, system }: Creature, records: Records): Message | undefined {
  const own = settingsOf(records).options.system
  if (system === own) return undefined
  return say('party-import.other-game', { name, game: say(`system.${system}`), own: say(`system.${own}`) })
}

function writtenIn({ creature, notes, extras }: BestiaryEntry): Omit<Newcomer, 'updates'> {
  if (creature.vehicle) return { creature, notes, extras: { gear: [], named: [] }, isMarked: false }
  return extras ? { creature, notes, extras, isMarked: true } : notedCharacter(creature, notes)
}

export function incomingOf(
  entries: readonly BestiaryEntry[],
  records: Records,
  sources: Sources,
): Newcomer[] {
  const { options } = settingsOf(records)
  const free = new Set(Object.values(records.character))
  const blockOf = ({ statBlock }: RecordOf<'character'>): Creature =>
    required(records.statBlock[statBlock], 'stat block')
  /** A vehicle never takes a person's place, nor a person a vehicle's. */
  const claim = (
    { vehicle }: Creature,
    isSame: (each: RecordOf<'character'>) => unknown,
  ): string | undefined => {
    const found = [...free].find((each) => !blockOf(each).vehicle === !vehicle && isSame(each))
    if (found) free.delete(found)
    return found?.id
  }
  // All names are matched first, since a player's second character may be a copy that has the first one's id.
  const namesakes = entries.map(({ creature }) =>
    claim(creature, (each) => slug(blockOf(each).name) === slug(creature.name)),
  )

  return entries.map((entry, index) => {
    const [{ creature }, written] = [entry, writtenIn(entry)]
    const read = withItemsLookedUp(written, sources.items)
    const isTwice = entries.some(
      (other) => other !== entry && slug(other.creature.name) === slug(creature.name),
    )
    const { tier } = read.extras
    const isOfOtherTier = tier && 'tier' in options && tier !== Number(options.tier)
    return {
      ...read,
      creature: withLibrary(read.creature, sources.library),
      notes: [
        ...(isTwice ? [say('party-import.twice')] : []),
        ...(isOfOtherTier ? [say('party-import.tier', { tier, own: options.tier })] : []),
        ...read.notes,
      ],
      isMarked: written.isMarked,
      updates:
        namesakes[index] ?? claim(creature, (each) => each.imported && blockOf(each).id === creature.id),
    }
  })
}
