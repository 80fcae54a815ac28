import { say, signed, type Text } from '@shared/locales/message'
import { modesFor } from '@shared/rules/d100/attack/setup'
import { activeOn } from '@shared/rules/d100/conditions/active'
import { hasQuality, isMelee, type Weapon } from '@shared/rules/d100/creature'
import { familyOf } from '@shared/rules/d100/family'
import { featureName, isKnownQuality } from '@shared/rules/d100/features'
import type { D100, Fighter } from '@shared/rules/d100/game'
import type { RuleKey } from '@shared/rules/fight/step'
import type { Sheet } from '../sheets'
import MagnitudeTrack from './MagnitudeTrack.vue'
import StatBlock from './StatBlock.vue'

const ALWAYS: RuleKey[] = ['d100.degrees', 'd100.location', 'd100.evasion']
const FOR_HORDES: RuleKey[] = [
  'horde.damage',
  'horde.panic',
  'horde.shooting',
  'horde.melee',
  'horde.unavoidable',
]

const AGAINST_HORDES: [RuleKey, (weapon: Weapon) => boolean][] = [
  ['horde.melee-hits', isMelee],
  ['horde.explosive', ({ type }) => type === 'explosive'],
  ['horde.blast', (weapon) => hasQuality(weapon, 'blast')],
  ['horde.flame', (weapon) => hasQuality(weapon, 'flame')],
  ['horde.psychic', (weapon) => weapon.class === 'psychic'],
]

function rulesNeeded(figures: Fighter[], weapons: Weapon[]): Set<RuleKey> {
  const againstHordes = AGAINST_HORDES.flatMap(([rule, applies]) => (weapons.some(applies) ? [rule] : []))
  const mortals: RuleKey[] = figures.some(({ state }) => state.mortal) ? ['horde.versus-mortals'] : []
  if (figures.some(({ state }) => state.horde?.specialists.length)) againstHordes.push('horde.specialist')
  const hordes = figures.some(({ state }) => state.horde) ? [...FOR_HORDES, ...againstHordes, ...mortals] : []
  return new Set([...ALWAYS, ...hordes, ...figures.flatMap(activeOn).map(({ entry }) => entry.rule)])
}

/** The campaign's own family only, and only the modes that these figures have. */
function modeLines(figures: Fighter[]): Text[] {
  const lines = figures.flatMap((figure) =>
    figure.creature.weapons
      .flatMap((weapon) => modesFor(figure, weapon))
      .map((id): [string, Text] => {
        const { halves, toHit, attacks = 1, degreesPerHit = 0 } = familyOf(figure).modes[id]
        const values = { halves, toHit: signed(toHit), attacks, degreesPerHit }
        return [id, say('profile.mode', { mode: say(`mode.${id}`), ...values })]
      }),
  )
  return [...new Map(lines).values()]
}

export const d100Sheet: Sheet<D100> = {
  StatBlock,
  GroupTrack: MagnitudeTrack,
  turnBox: 'sheet.initiative',
  isGroup: ({ state }) => state.horde !== null,

  tracks: () => [],

  rulesFor(figures) {
    const weapons = figures.flatMap(({ creature }) => creature.weapons)
    const qualities = weapons.flatMap((weapon) => weapon.qualities.filter(isKnownQuality))
    const others = [...rulesNeeded(figures, weapons)].filter((rule) => rule !== 'd100.attack-modes')
    return [
      { rule: 'd100.attack-modes', lines: modeLines(figures) },
      ...others.map((rule) => ({ rule })),
      { rule: 'd100.qualities', only: qualities.map(({ id }) => featureName({ id })) },
    ]
  },
}
