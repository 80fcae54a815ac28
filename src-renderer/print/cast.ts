import { produce } from 'immer'
import { everyone, reinforcements } from '@shared/rules/fight/participant'
import { RULE_SETS, type AnyTable, type Figure } from '@shared/rules/games'
import { SHEETS } from '../games/sheets'

/** Everyone in their order, then the reinforcements as they fall due. */
export function castOf(table: AnyTable): Figure[] {
  return [...everyone(table), ...reinforcements(table)]
}

/** The same figures as if the fight had yet to begin. */
export function blanked(table: AnyTable): AnyTable {
  const { system } = table.options
  const scene = produce(table.scene, (draft) => {
    const { fight } = draft
    if (fight) Object.assign(fight.encounter, { status: 'planned', round: 0, acting: null })
    for (const figure of castOf({ ...table, scene: draft })) {
      Object.assign(figure.state, SHEETS[system].unmarked(figure))
      const stance = RULE_SETS[system].freshStance()
      if (figure.combatant)
        Object.assign(figure.combatant, { initiative: null, begun: 0, acted: 0, reminders: [], stance })
    }
  })
  return { ...table, scene }
}
