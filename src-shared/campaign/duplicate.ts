import { required } from '../rules/fight/scene'
import { LASTING, RULE_SETS } from '../rules/games'
import type { Change } from './change'
import { planEncounter } from './edits'
import { splitKey, type RecordOf, type Records } from './records'
import { sceneOf, settingsOf } from './scene'

type Combatant = RecordOf<'combatant'>

/**
 * Plans `copy` with the same combatants as `source`. Foes of a planned encounter keep their state; foes of one that was
 * fought start unhurt. `history` is the source's changes, which show who began hidden or arrived late.
 */
export function duplicateEncounter(
  records: Records,
  source: string,
  copy: { id: string; name: string },
  history: readonly Change[],
): void {
  const { system } = settingsOf(records).options
  const { statBlocks, fight } = sceneOf(records, source)
  const { encounter, combatants, drawings = {} } = required(fight, 'fight')
  const entered = asTheyEntered(history)
  const blockIds = new Map(Object.keys(statBlocks).map((id, index) => [id, `${copy.id}-block${index}`]))

  function copyIdentity(is: Combatant['is']): Combatant['is'] {
    if ('character' in is) return is
    const creature = required(statBlocks[is.statBlock], 'stat block')
    const statBlock = required(blockIds.get(is.statBlock), 'stat block')
    records.statBlock[statBlock] = creature
    const state = encounter.status === 'planned' ? is.state : LASTING[system].unhurt(is.state, creature)
    return { ...is, statBlock, state }
  }

  planEncounter(records, copy.id, copy.name)
  const { numbered, range } = encounter
  const map = encounter.map && { ...encounter.map, worn: {}, players: undefined }
  Object.assign(required(records.encounter[copy.id], 'encounter'), { numbered, range, map })
  for (const [index, drawing] of Object.values(drawings).entries()) {
    const id = `${copy.id}-${index + 1}`
    records.drawing[id] = { ...drawing, id, encounter: copy.id }
  }
  const ids = new Map(Object.keys(combatants).map((id, index) => [id, `${copy.id}-${index + 1}`]))
  const arrivalOf = (id: string): number | undefined => combatants[id]?.arrives ?? entered.get(id)?.arrives
  for (const each of Object.values(combatants)) {
    const id = required(ids.get(each.id), 'combatant')
    const first = entered.get(each.id)
    const { aboard } = first ?? each
    const vehicle = aboard && ids.get(aboard.vehicle)
    records.combatant[id] = {
      ...each,
      id,
      encounter: copy.id,
      // A vehicle may have been captured.
      side: (first ?? each).side,
      is: copyIdentity(each.is),
      hidden: each.hidden || first?.hidden,
      arrives: arrivalOf(vehicle ? aboard.vehicle : each.id),
      aboard: vehicle ? { ...aboard, vehicle } : undefined,
      figure: map && (first?.figure ?? each.figure),
      reminders: undefined,
      uses: undefined,
      initiative: null,
      begun: 0,
      acted: 0,
      memory: {},
      stance: RULE_SETS[system].freshStance(),
    }
  }
}

/** Each combatant as it was before its first change during the fight. */
function asTheyEntered(history: readonly Change[]): Map<string, Combatant> {
  const entered = new Map<string, Combatant>()
  for (const { key, before, after } of history.flatMap(({ round, writes }) => (round ? writes : []))) {
    const [kind, id] = splitKey(key)
    if (kind === 'combatant' && !entered.has(id)) entered.set(id, (before ?? after) as Combatant)
  }
  return entered
}
