import { groupBy } from '../lists'
import { say, type Text } from '../locales/message'
import type { Encounter } from '../rules/fight/scene'
import { LASTING } from '../rules/games'
import type { RecordOf, Records } from './records'

type Combatant = RecordOf<'combatant'>

/** One row of the encounter list: the encounter's progress, and who is in it. */
export interface EncounterListing {
  encounter: Encounter
  standing?: Text
  party: Text[]
  others: Text[]
}

/** A campaign's encounters, newest first, with at most `finished` finished ones. */
export function listEncounters(records: Records, finished = Infinity): EncounterListing[] {
  const shown = Object.values(records.encounter)
    .reverse()
    .filter(({ status }) => status !== 'finished' || finished-- > 0)
  const ids = new Set(shown.map(({ id }) => id))
  const combatants = Object.values(records.combatant).filter(({ encounter }) => ids.has(encounter))
  const groups = groupBy(combatants, ({ encounter }) => encounter)
  const casts = new Map(groups.map((group) => [group[0].encounter, group]))

  function kindOf({ is }: Combatant): string {
    const owner = 'character' in is ? records.character[is.character] : is
    return records.statBlock[owner?.statBlock ?? '']?.name ?? ''
  }

  function sizeOf({ is }: Combatant): number | undefined {
    return 'state' in is ? LASTING[is.state.system].groupSize(is.state) : undefined
  }

  function bill(cast: Combatant[]): Text[] {
    return groupBy(cast, (each) => `${sizeOf(each)}/${kindOf(each)}`).map((alike) => {
      const [what, rating] = [kindOf(alike[0]), sizeOf(alike[0])]
      const name = rating === undefined ? what : say('status.rated', { what, rating })
      return alike.length > 1 ? say('encounter.several', { name, n: alike.length }) : name
    })
  }

  function standingOf({ status, round, acting }: Encounter): Text | undefined {
    if (status === 'planned') return undefined
    if (status === 'finished') return say('duration.round', { n: round })
    const actor = records.combatant[acting ?? '']
    if (!actor) return say('stage.running', { round })
    return say('encounter.turn-of', { round, who: 'name' in actor.is ? actor.is.name : kindOf(actor) })
  }

  return shown.map((encounter) => {
    const cast = casts.get(encounter.id) ?? []
    return {
      encounter,
      standing: standingOf(encounter),
      party: bill(cast.filter(({ side }) => side === 'party')),
      others: bill(cast.filter(({ side }) => side !== 'party')),
    }
  })
}
