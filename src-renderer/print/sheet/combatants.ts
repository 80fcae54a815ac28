import { produce } from 'immer'
import { everyone, reinforcements } from '@shared/rules/fight/fighter'
import { RULE_SETS, type AnySituation, type AnyFighter } from '@shared/rules/games'
import { SHEETS } from '../../games/sheets'

/** The combatants in turn order, then the reinforcements in order of arrival. */
export function allCombatants(situation: AnySituation): AnyFighter[] {
  return [...everyone(situation), ...reinforcements(situation)]
}

/** The fight reset to before its start, for a blank sheet. */
export function resetFight(situation: AnySituation): AnySituation {
  const { system } = situation.options
  const scene = produce(situation.scene, (draft) => {
    const { fight } = draft
    if (fight) Object.assign(fight.encounter, { status: 'planned', round: 0, acting: null })
    for (const fighter of allCombatants({ ...situation, scene: draft })) {
      Object.assign(fighter.state, SHEETS[system].blankState(fighter), { uses: {} })
      const stance = RULE_SETS[system].freshStance()
      if (fighter.combatant)
        Object.assign(fighter.combatant, {
          initiative: null,
          begun: 0,
          acted: 0,
          reminders: [],
          uses: {},
          stance,
        })
    }
  })
  return { ...situation, scene }
}
