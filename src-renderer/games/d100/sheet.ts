import { say, signed, type Text } from '@shared/locales/message'
import { modesFor } from '@shared/rules/d100/attack/setup'
import { activeOn } from '@shared/rules/d100/conditions/active'
import { hasQuality, isMelee, type Weapon } from '@shared/rules/d100/creature'
import { familyOf } from '@shared/rules/d100/family'
import { featureName, isKnownQuality } from '@shared/rules/d100/features'
import type { Fighter } from '@shared/rules/d100/game'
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
  ['horde.specialist', ({ specialist }) => specialist],
]

function rulesNeeded(figures: Fighter[], weapons: Weapon[]): Set<RuleKey> {
  const againstHordes = AGAINST_HORDES.flatMap(([rule, applies]) => (weapons.some(applies) ? [rule] : []))
  const mortals: RuleKey[] = figures.some(({ state }) => state.mortal) ? ['horde.versus-mortals'] : []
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

export const d100Sheet: Sheet = {
  StatBlock,
  GroupTrack: MagnitudeTrack,
  isGroup: ({ state }) => state.horde !== null,

  rulesFor(figures, words) {
    const weapons = figures.flatMap(({ creature }) => creature.weapons)
    const explain = (
      rule: RuleKey,
      keep: (line: string) => boolean = () => true,
    ): { title: string; text: string } => ({
      title: words(say(`rule.${rule}`)),
      text: words(say(`explain.${rule}`))
        .split('\n')
        .filter(keep)
        .join(' '),
    })
    // Each quality has a line of its own, which starts with its name.
    const names = weapons.flatMap(({ qualities }) =>
      qualities.filter(isKnownQuality).map(({ id }) => words(featureName({ id }))),
    )
    const qualities = explain('d100.qualities', (line) => names.some((name) => line.startsWith(name)))
    const modes = {
      title: words(say('rule.d100.attack-modes')),
      text: modeLines(figures).map(words).join(' '),
    }
    const others = [...rulesNeeded(figures, weapons)].filter((rule) => rule !== 'd100.attack-modes')
    return [modes, ...others.map((rule) => explain(rule)), qualities].filter(({ text }) => text)
  },
}
