import { ownAt } from '../lists'
import { required } from '../rules/fight/scene'
import { RULE_SETS, type Creature } from '../rules/games'
import type { Records } from './records'
import { drawingsOf } from './scene'

// Edits that involve no game rule. Each changes an Immer draft of the records.

export function saveCharacter(records: Records, id: string, creature: Creature, player: boolean): void {
  records.statBlock[id] = creature
  const character = ownAt(records.character, id)
  if (character) character.player = player
  else {
    const state = RULE_SETS[creature.system].freshState(creature, {
      named: true,
      player: player && !creature.vehicle,
    })
    records.character[id] = { id, statBlock: id, player, state }
  }
}

export function planEncounter(records: Records, id: string, name: string): void {
  records.encounter[id] = {
    id,
    name,
    status: 'planned',
    round: 0,
    turn: 0,
    acting: null,
    numbered: [],
  }
}

export function renameEncounter(records: Records, id: string, name: string): void {
  required(records.encounter[id], 'encounter').name = name
}

export function setOpeningRange(records: Records, id: string, range: number | undefined): void {
  required(records.encounter[id], 'encounter').range = range
}

export function deleteEncounter(records: Records, id: string): void {
  Reflect.deleteProperty(records.encounter, id)
  for (const drawing of Object.keys(drawingsOf(records, id))) Reflect.deleteProperty(records.drawing, drawing)
  for (const { id: combatant, encounter, is } of Object.values(records.combatant)) {
    if (encounter !== id) continue
    Reflect.deleteProperty(records.combatant, combatant)
    if ('statBlock' in is) Reflect.deleteProperty(records.statBlock, is.statBlock)
  }
}

export function deleteCharacter(records: Records, id: string): void {
  Reflect.deleteProperty(records.statBlock, records.character[id]?.statBlock ?? '')
  Reflect.deleteProperty(records.character, id)
  for (const { id: combatant, encounter, is } of Object.values(records.combatant)) {
    if (!('character' in is) || is.character !== id) continue
    Reflect.deleteProperty(records.combatant, combatant)
    const fight = records.encounter[encounter]
    if (fight?.acting === combatant) fight.acting = null
    for (const each of Object.values(records.combatant))
      if (each.aboard?.vehicle === combatant) delete each.aboard
  }
}
