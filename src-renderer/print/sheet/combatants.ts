import { produce } from 'immer'
import { everyone, reinforcements } from '@shared/rules/fight/fighter'
import { RULE_SETS, type AnyTable, type Figure } from '@shared/rules/games'
import { SHEETS } from '../../games/sheets'

/** The combatants in turn order, then the reinforcements in order of arrival. */
export function allCombatants(table: AnyTable): Figure[] {
  return [...everyone(table), ...reinforcements(table)]
}

/** The fight reset to before its start, for a blank sheet. */
export function resetFight(table: AnyTable): AnyTable {
  const { system } = table.options
  const scene = produce(table.scene, (draft) => {
    const { fight } = draft
    if (fight) Object.assign(fight.encounter, { status: 'planned', round: 0, acting: null })
    for (const figure of allCombatants({ ...table, scene: draft })) {
      Object.assign(figure.state, SHEETS[system].blankState(figure))
      const stance = RULE_SETS[system].freshStance()
      if (figure.combatant)
        Object.assign(figure.combatant, { initiative: null, begun: 0, acted: 0, reminders: [], stance })
    }
  })
  return { ...table, scene }
}
