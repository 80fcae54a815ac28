import { say, signed, type Text } from '@shared/locales/message'
import { roundsLeft, troubleWith } from '@shared/rules/d100/attack/weapon-state'
import { toughnessBonus } from '@shared/rules/d100/characteristics'
import { LOCATIONS, type Weapon } from '@shared/rules/d100/creature'
import { featureName } from '@shared/rules/d100/catalogue'
import type { D100, Fighter } from '@shared/rules/d100/game'
import { ammunitionOf, loadedIn, roundName, wieldedBy } from '@shared/rules/d100/gear/carried'
import { spareClips, USUAL_CLIPS } from '@shared/rules/d100/gear/clips'
import { isPower, powerOf } from '@shared/rules/d100/psychic/power'
import { LAST_ROW } from '@shared/rules/d100/vehicles/damage/tables'
import { isMounted } from '@shared/rules/d100/vehicles/guns'
import { fateLeft, fateMax } from '@shared/rules/d100/wounds/fate'
import { criticalDamage } from '@shared/rules/d100/wounds/harm'
import { isVehicle } from '@shared/rules/vehicles/aboard'
import { abilityLines } from '../../ability-lines'
import { sayPoints } from '../../printed'
import type { GameSheet } from '../../sheets'
import FightValues from './FightValues.vue'
import MagnitudeTrack from './MagnitudeTrack.vue'
import { optionsIn } from '../options'
import { rarerRulesFor, rulesFor, WORDED_TRAITS } from './rules'
import { tablesFor } from './tables'
import StatBlock from '../StatBlock.vue'
import { vehicleTraitName } from '../vehicles/text'

function weaponStatus(fighter: Fighter, weapon: Weapon): Text[] {
  const [trouble, left] = [troubleWith(fighter, weapon), roundsLeft(fighter, weapon)]
  const { kind } = loadedIn(fighter, weapon)
  const states = [
    ...(trouble ? [say(`trouble.${trouble}`)] : []),
    ...(kind !== ammunitionOf(weapon)[0].kind ? [roundName(kind)] : []),
    ...(left !== null && left !== weapon.clip ? [`${left}/${weapon.clip}`] : []),
  ]
  const spares = ammunitionOf(weapon).flatMap((round) => {
    const n = spareClips(fighter, weapon, round)
    return n === (round.clips ?? USUAL_CLIPS) ? [] : [say('gear.clips', { what: roundName(round.kind), n })]
  })
  const what = [...states, ...spares]
  return what.length > 0 ? [say('status.gains', { who: weapon.name, what })] : []
}

export const d100Sheet: GameSheet<D100> = {
  StatBlock,
  GroupTrack: MagnitudeTrack,
  Shared: FightValues,
  turnBox: 'sheet.initiative',
  isGroup: ({ state }) => state.horde !== null,

  tracks(fighter) {
    if (isVehicle(fighter))
      return [{ text: say('stat.critical'), taken: criticalDamage(fighter), max: LAST_ROW }]
    const { fatigue, suddenDeath } = fighter.state
    return [
      ...(suddenDeath ? [] : [{ text: say('stat.fatigue'), taken: fatigue, max: toughnessBonus(fighter) }]),
      { text: say('stat.fate'), left: fateLeft(fighter), max: fateMax(fighter) },
    ]
  },

  extraStatus: (fighter) => [
    ...(['insanity', 'corruption'] as const).flatMap((track) =>
      sayPoints(say(`stat.${track}`), fighter.state[track]),
    ),
    ...wieldedBy(fighter)
      .filter((weapon) => !isMounted(weapon))
      .flatMap((weapon) => weaponStatus(fighter, weapon)),
    ...LOCATIONS.flatMap((at) => {
      const lost = fighter.state.armourLost[at]
      return lost ? [say('sheet.armour-lost', { where: say(`location.${at}`), n: signed(-lost) })] : []
    }),
  ],

  blankState: ({ state }) => ({
    ...state,
    damage: 0,
    directCritical: 0,
    fatigue: 0,
    dead: false,
    fateSpent: 0,
    horde: state.horde && { ...state.horde, magnitude: state.horde.start },
    armourLost: {},
    weapons: {},
    conditions: state.conditions.filter(({ since }) => since !== undefined),
  }),

  descriptions: (creature, options) => [
    ...creature.weapons.flatMap((weapon) => {
      const { name, notes: text } = weapon
      // A listed power is worded in the stat block.
      const hasRule = isPower(weapon) && powerOf(weapon, optionsIn(options)).key !== undefined
      return text ? [{ name, text, hasRule }] : []
    }),
    ...creature.weapons
      .flatMap(({ qualities }) => qualities)
      .flatMap((each) =>
        each.text ? [{ name: featureName(each), text: each.text, hasRule: Boolean(each.id) }] : [],
      ),
    ...(creature.vehicle?.traits ?? []).flatMap((each) =>
      each.text ? [{ name: vehicleTraitName(each), text: each.text, hasRule: Boolean(each.id) }] : [],
    ),
    ...abilityLines(creature, optionsIn(options)).flatMap(({ ability, name, text, wording }) =>
      text
        ? [
            {
              name,
              text,
              wording,
              hasRule:
                ability.playedAs !== undefined || [...WORDED_TRAITS, 'fear'].some((id) => id === ability.id),
            },
          ]
        : [],
    ),
  ],

  rulesFor,
  tablesFor,
  rarerRulesFor,
}
