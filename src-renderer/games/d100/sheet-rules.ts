import { en } from '@shared/locales/en'
import { say, signed, type Text } from '@shared/locales/message'
import { abilitiesOf } from '@shared/rules/abilities/compile'
import { modesFor } from '@shared/rules/d100/attack/setup'
import { activeOn, conditionOn } from '@shared/rules/d100/conditions/active'
import { hasQuality, isGun, isMelee, type Weapon } from '@shared/rules/d100/creature'
import { familyOf } from '@shared/rules/d100/family'
import { featureName, isKnownQuality } from '@shared/rules/d100/catalogue'
import type { Fighter } from '@shared/rules/d100/game'
import { fateMax } from '@shared/rules/d100/wounds/fate'
import type { WrittenRuleKey } from '@shared/rules/fight/step'
import type { PrintedRule } from '../sheets'

/** The traits that the sheet words for the campaign's rules family, in place of their usual line. */
export const WORDED_TRAITS = ['daemonic', 'true-grit'] as const

const FOR_HORDES: WrittenRuleKey[] = [
  'horde.damage',
  'horde.panic',
  'horde.shooting',
  'horde.melee',
  'horde.unavoidable',
]

const AGAINST_HORDES: [WrittenRuleKey, (weapon: Weapon) => boolean][] = [
  ['horde.melee-hits', isMelee],
  ['horde.explosive', ({ type }) => type === 'explosive'],
  ['horde.blast', (weapon) => hasQuality(weapon, 'blast')],
  ['horde.flame', (weapon) => hasQuality(weapon, 'flame')],
  ['horde.psychic', (weapon) => weapon.class === 'psychic'],
]

/** The rule text of the first quality refers to the second, which must then be printed too. */
const REFERS_TO: [string, string][] = [
  ['deadly-snare', 'snare'],
  ['daemonbane', 'vengeful'],
]

const anyHas = (weapons: Weapon[], ...ids: string[]): boolean =>
  weapons.some(({ qualities }) => qualities.some(({ id }) => id && ids.includes(id)))

/** Talents and listed powers have no written rule: the stat block's own line words them. */
const isWritten = (rule: string): rule is WrittenRuleKey => `explain.${rule}` in en

function rulesNeeded(fighters: Fighter[], weapons: Weapon[]): Set<WrittenRuleKey> {
  const againstHordes = AGAINST_HORDES.flatMap(([rule, applies]) => (weapons.some(applies) ? [rule] : []))
  const mortals: WrittenRuleKey[] = fighters.some(({ state }) => state.mortal) ? ['horde.versus-mortals'] : []
  if (fighters.some(({ state }) => state.horde?.specialists.length)) againstHordes.push('horde.specialist')
  const hordes = fighters.some(({ state }) => state.horde)
    ? [...FOR_HORDES, ...againstHordes, ...mortals]
    : []
  const stuns: WrittenRuleKey[] = anyHas(weapons, 'concussive', 'shocking') ? ['wounds.stunned'] : []
  // Burning has a short text of its own; only standing in fire needs the whole rule.
  const active = fighters.flatMap(activeOn).filter(({ self }) => !['burning', 'flailing'].includes(self.id))
  return new Set([...hordes, ...stuns, ...active.map(({ entry }) => entry.rule).filter(isWritten)])
}

/** The attack modes that these combatants can use, with the values of the campaign's rules family. */
function modeLines(fighters: Fighter[]): Text[] {
  const lines = fighters.flatMap((fighter) =>
    fighter.creature.weapons
      .flatMap((weapon) => modesFor(fighter, weapon))
      .map((id): [string, Text] => {
        const { halves, toHit, attacks = 1, degreesPerHit = 0 } = familyOf(fighter).modes[id]
        const values = { halves, toHit: signed(toHit), attacks, degreesPerHit }
        return [id, say('profile.mode', { mode: say(`mode.${id}`), ...values })]
      }),
  )
  return [...new Map(lines).values()]
}

function basicRules(fighters: Fighter[], weapons: Weapon[]): PrintedRule[] {
  const [anyone] = fighters
  if (!anyone) return []
  const { bareDegrees, extremes } = familyOf(anyone)
  const { family, degrees } = anyone.situation.options
  const counted = family === 'second' ? degrees : ''
  const test = say('sheet.test', {
    bareDegrees,
    extremes: String(extremes),
    counted: counted.replace('-', '_'),
  })
  const guns = weapons.some(isGun)
  return [
    { title: say('rule.d100.test'), lines: [test] },
    { title: say('rule.d100.attack-modes'), lines: modeLines(fighters) },
    ...(guns ? ([{ rule: 'd100.modifiers', first: 4 }, { rule: 'd100.jam' }] as const) : []),
    { rule: 'd100.location' },
    { rule: 'd100.evasion' },
    { rule: 'd100.damage', first: 1 },
    { title: say('rule.wounds.critical'), lines: [say('sheet.critical')] },
  ]
}

/** Who can score fury. If the whole party can, it is named once, to save a line. */
function furyUsers(fighters: Fighter[]): Text[] {
  const players = fighters.filter(({ player }) => player)
  const wholeParty = players.length > 0 && players.every(({ state }) => state.fury)
  const named = fighters.filter(({ state, player }) => state.fury && !(wholeParty && player))
  return [...(wholeParty ? [say('sheet.fury-players')] : []), ...named.map(({ name }) => name)]
}

/** Short rules for effects that are likely in this fight but not yet active, for the campaign's rules family. */
function harmRules(fighters: Fighter[], weapons: Weapon[], needed: Set<WrittenRuleKey>): PrintedRule[] {
  const [anyone] = fighters
  if (!anyone) return []
  const [{ fury }, { family, fatigue }] = [familyOf(anyone), anyone.situation.options]
  const who = [...furyUsers(fighters), ...(anyHas(weapons, 'volatile') ? [say('quality.volatile')] : [])]
  const burns = anyHas(weapons, 'flame') || fighters.some((each) => conditionOn(each, 'burning'))
  // The roster gives Fatigue boxes to all who can take a critical hit.
  const tires =
    burns ||
    needed.has('hazard.fire') ||
    needed.has('d100.fatigue') ||
    fighters.some(({ state }) => !state.suddenDeath)
  const anyoneHas = (id: string): boolean =>
    fighters.flatMap(abilitiesOf).some((each) => each.id === id && !each.off)
  const rules: [boolean, Text, Text][] = [
    ...WORDED_TRAITS.map((id): [boolean, Text, Text] => [
      anyoneHas(id),
      say(`trait.${id}`),
      say(`sheet.${id}`, { family }),
    ]),
    [who.length > 0, say(`fury.${fury}`), say('sheet.fury', { who, fury })],
    [
      fighters.some((each) => fateMax(each) > 0) && !needed.has('d100.fate'),
      say('stat.fate'),
      say('sheet.fate'),
    ],
    [burns && !needed.has('hazard.fire'), say('rule.hazard.fire'), say('sheet.burning')],
    [tires, say('stat.fatigue'), say(fatigue === 'halving' ? 'explain.d100.dh2-fatigue' : 'sheet.fatigue')],
  ]
  return rules.flatMap(([applies, title, line]) => (applies ? [{ title, lines: [line] }] : []))
}

function qualityNames(fighters: Fighter[], weapons: Weapon[]): Text[] {
  const own = weapons.flatMap(({ qualities }) => qualities.filter(isKnownQuality).map(({ id }) => id))
  const implied = REFERS_TO.flatMap(([id, other]) => (own.includes(id) ? [other] : []))
  if (own.includes('flame') && fighters[0]?.situation.options.family === 'first') implied.push('spray')
  return [...own, ...implied].map((id) => featureName({ id }))
}

export function rulesFor(fighters: Fighter[]): PrintedRule[] {
  const weapons = fighters.flatMap(({ creature }) => creature.weapons)
  const basics = basicRules(fighters, weapons)
  const needed = rulesNeeded(fighters, weapons)
  const quoted = basics.flatMap((each) => ('rule' in each ? each.rule : []))
  const told = new Set(['d100.attack-modes', 'd100.fatigue', ...quoted])
  return [
    ...basics,
    ...harmRules(fighters, weapons, needed),
    ...[...needed].filter((rule) => !told.has(rule)).map((rule) => ({ rule })),
    { rule: 'd100.qualities', only: qualityNames(fighters, weapons) },
  ]
}
