import { say, signed, type Text } from '@shared/locales/message'
import { modesFor } from '@shared/rules/d100/attack/setup'
import { activeOn } from '@shared/rules/d100/conditions/active'
import { hasQuality, isGun, isMelee, type Weapon } from '@shared/rules/d100/creature'
import { familyOf } from '@shared/rules/d100/family'
import { featureName, isKnownQuality } from '@shared/rules/d100/features'
import type { Fighter } from '@shared/rules/d100/game'
import type { RuleKey } from '@shared/rules/fight/step'
import type { PrintedRule } from '../sheets'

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
  return new Set([...hordes, ...figures.flatMap(activeOn).map(({ entry }) => entry.rule)])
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

function basicRules(figures: Fighter[], weapons: Weapon[]): PrintedRule[] {
  const [anyone] = figures
  if (!anyone) return []
  const { bareDegrees, extremes } = familyOf(anyone)
  const { family, degrees } = anyone.table.options
  const counted = family === 'second' ? degrees : ''
  const test = say('sheet.test', {
    bareDegrees,
    extremes: String(extremes),
    counted: counted.replace('-', '_'),
  })
  const guns = weapons.some(isGun)
  return [
    { title: say('rule.d100.test'), lines: [test] },
    { title: say('rule.d100.attack-modes'), lines: modeLines(figures) },
    ...(guns ? ([{ rule: 'd100.modifiers', first: 4 }, { rule: 'd100.jam' }] as const) : []),
    { rule: 'd100.location' },
    { rule: 'd100.evasion' },
    { rule: 'd100.damage', first: 1 },
    { title: say('rule.wounds.critical'), lines: [say('sheet.critical')] },
  ]
}

export function rulesFor(figures: Fighter[]): PrintedRule[] {
  const weapons = figures.flatMap(({ creature }) => creature.weapons)
  const qualities = weapons.flatMap((weapon) => weapon.qualities.filter(isKnownQuality))
  const basics = basicRules(figures, weapons)
  const told = new Set(['d100.attack-modes', ...basics.flatMap((each) => ('rule' in each ? each.rule : []))])
  const others = [...rulesNeeded(figures, weapons)].filter((rule) => !told.has(rule))
  return [
    ...basics,
    ...others.map((rule) => ({ rule })),
    { rule: 'd100.qualities', only: qualities.map(({ id }) => featureName({ id })) },
  ]
}
