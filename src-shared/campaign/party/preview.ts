import { produce } from 'immer'
import { say, type Text } from '../../locales/message'
import type { Measure } from '../../rules/fight/lasting'
import { fighterById } from '../../rules/fight/fighter'
import { LASTING, withRules, type AnyFighter } from '../../rules/games'
import type { Records } from '../records'
import { sceneOf, settingsOf } from '../scene'
import { formatMeasure, sayMeasure } from '../summary'
import { differencesIn } from './differences'
import type { Newcomer } from './incoming'
import { takeIn } from './take-in'

/** What taking a character in would do. */
export interface CharacterPreview {
  /** As it would be. */
  fighter: AnyFighter
  /** Its Wounds, and whatever else is not at its start. */
  state: Text[]
  /** Only for an update. */
  changes?: Text[]
  /** Where the campaign's value stays, though the file has another. */
  kept: Text[]
}

const NEW = 'new'

export function previewOf(incoming: Newcomer, records: Records): CharacterPreview {
  const { options } = settingsOf(records)
  const takenInAs = (id: string): { after: Records; fighter: AnyFighter; measures: Measure[] } => {
    const after = produce(records, (draft) => takeIn(draft, id, incoming))
    const fighter = fighterById(withRules({ scene: sceneOf(after), options }), id)
    return { after, fighter, measures: LASTING[options.system].measures(fighter) }
  }
  const { updates } = incoming
  const asFiled = takenInAs(NEW)
  const { after, fighter, measures } = updates ? takenInAs(updates) : asFiled
  const kept = measures.flatMap((measure, index) => {
    const filed = asFiled.measures[index]
    if (!filed || filed.value === measure.value) return []
    return say('party-import.in-file', { what: sayMeasure(measure), value: formatMeasure(filed) })
  })
  return {
    fighter,
    state: measures.filter(({ worn }, index) => worn || index === 0).map(sayMeasure),
    changes: updates ? differencesIn(updates, records, after) : undefined,
    kept,
  }
}
