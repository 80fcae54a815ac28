import { isKeyOf } from '@shared/lists'
import { en } from '@shared/locales/en'
import { say } from '@shared/locales/message'
import { abilitiesOf } from '@shared/rules/abilities/compile'
import { activeOn } from '@shared/rules/d100/conditions/active'
import { hasQuality, isGun, isMelee, type Weapon } from '@shared/rules/d100/creature'
import { featureName, isKnownQuality } from '@shared/rules/d100/catalogue'
import type { Fighter } from '@shared/rules/d100/game'
import { fearRating } from '@shared/rules/d100/mind/fear-rating'
import type { Options } from '@shared/rules/d100/options'
import { bestFieldOf } from '@shared/rules/d100/protection/field'
import { scaledProfile } from '@shared/rules/d100/psychic/power'
import { sharesPool } from '@shared/rules/d100/squad/pool'
import { fateMax } from '@shared/rules/d100/wounds/fate'
import type { WrittenRuleKey } from '@shared/rules/fight/step'
import { isVehicle } from '@shared/rules/vehicles/aboard'
import { quote, readingsOf, type Entry, type PrintedRule } from '../../printed'
import { furyRule, modeRule, testRule } from './basics'
import { everyProfileOf, gearRules } from './gear'
import { powerRules } from './powers'
import { VEHICLE_RULES } from './vehicles'

/** The traits that the sheet words for the campaign's rules family, in place of their usual line. */
export const WORDED_TRAITS = ['daemonic', 'true-grit'] as const

/** The rule text of the first quality refers to the second, which must then be printed too. */
const REFERS_TO: [string, string][] = [
  ['deadly-snare', 'snare'],
  ['daemonbane', 'vengeful'],
]

/** Rules that a condition points to, and that another paragraph gives. */
const TOLD_ELSEWHERE = [
  'd100.ammunition-types',
  'd100.attack-modes',
  'd100.disengage',
  'd100.feint',
  'psychic.threshold',
  'd100.qualities',
]

const anyHas = (weapons: Weapon[], ...ids: string[]): boolean =>
  weapons.some((weapon) => ids.some((id) => hasQuality(weapon, id)))

/** Talents and listed powers have no written rule: their own line words them. */
const isWritten = (rule: string): rule is WrittenRuleKey => `explain.${rule}` in en

/** What is in force now, and what is likely to come. */
function rulesNeeded(fighters: Fighter[], weapons: Weapon[]): WrittenRuleKey[] {
  const active = fighters.flatMap(activeOn).map(({ entry }) => entry.rule)
  const burns = anyHas(weapons, 'flame') || active.includes('hazard.fire')
  const anyone = (holds: (fighter: Fighter) => unknown): boolean => fighters.some(holds)
  const horde = anyone(({ state }) => state.horde)
  const likely: [WrittenRuleKey, boolean][] = [
    ['d100.actions', true],
    ['d100.modifiers', true],
    ['d100.jam', weapons.some(isGun)],
    ['d100.location', true],
    ['d100.evasion', true],
    ['d100.fields', anyone(bestFieldOf)],
    ['d100.damage', true],
    ['wounds.critical', true],
    ['d100.fate', anyone(fateMax)],
    ['hazard.fire', burns],
    // The roster gives Fatigue boxes to all who can take a critical hit.
    ['d100.fatigue', burns || anyone(({ state }) => !state.suddenDeath)],
    ['wounds.stunned', anyHas(weapons, 'concussive', 'shocking')],
    ['d100.fear', anyone(fearRating)],
    ['d100.cohesion', anyone(sharesPool)],
    ['horde.damage', horde],
    ['horde.panic', horde],
    ['horde.attack-action', horde],
    ['horde.specialist', anyone(({ state }) => state.horde?.specialists.length)],
    ['horde.versus-mortals', horde && anyone(({ state }) => state.mortal)],
  ]
  return [
    ...likely.flatMap(([rule, applies]) => (applies ? [rule] : [])),
    ...(anyone(isVehicle) ? VEHICLE_RULES.usual : []),
    ...active.filter(isWritten).filter((rule) => !TOLD_ELSEWHERE.includes(rule)),
  ]
}

/** What decides which clauses of a rule are printed. */
function factsOf(fighters: Fighter[], weapons: Weapon[]): Record<string, boolean> {
  const conditions = fighters.flatMap(activeOn).map(({ self }) => self.id)
  return {
    heavy: weapons.some((weapon) => weapon.class === 'heavy'),
    hampered:
      anyHas(weapons, 'snare', 'deadly-snare') ||
      conditions.includes('blinded') ||
      conditions.includes('helpless'),
    standing: conditions.includes('in-fire'),
    melee: weapons.some(isMelee),
    blows: weapons.some(({ type }) => type === 'explosive'),
    blast: anyHas(weapons, 'blast'),
    flame: anyHas(weapons, 'flame'),
  }
}

function qualityEntries(weapons: Weapon[], options: Options): Entry[] {
  const own = weapons.flatMap(({ qualities }) => qualities.filter(isKnownQuality).map(({ id }) => id))
  const implied = REFERS_TO.flatMap(([id, other]) => (own.includes(id) ? [other] : []))
  if (own.includes('flame') && options.family === 'first') implied.push('spray')
  return [...new Set([...own, ...implied])].map((id) => {
    const brief = `paper.quality.${id}`
    return {
      name: featureName({ id }),
      text: isKeyOf(en, brief) ? say(brief, readingsOf(options)) : undefined,
    }
  })
}

export function rulesFor(fighters: Fighter[]): PrintedRule[] {
  const [anyone] = fighters
  if (!anyone) return []
  const { options } = anyone.situation
  const weapons = fighters.flatMap(({ creature }) =>
    everyProfileOf(creature, options).map((each) => scaledProfile(each, creature, options)),
  )
  const facts = factsOf(fighters, weapons)
  const abilities = fighters.flatMap(abilitiesOf).filter(({ off }) => !off)
  const traits = WORDED_TRAITS.filter((id) => abilities.some((each) => each.id === id))
  return [
    ...traits.map((id) => ({ title: say(`trait.${id}`), lines: [say(`sheet.${id}`, readingsOf(options))] })),
    testRule(anyone, fighters),
    modeRule(anyone, fighters),
    ...furyRule(anyone, fighters, weapons),
    ...rulesNeeded(fighters, weapons).map((rule) => quote(rule, options, facts)),
    ...powerRules(fighters, options),
    ...gearRules(
      fighters.map(({ creature }) => creature),
      options,
    ),
    { glossary: 'd100.qualities', entries: qualityEntries(weapons, options) },
  ]
}

const RARER: WrittenRuleKey[] = [
  'wounds.stunned',
  'd100.blood-loss',
  'hazard.fire',
  'd100.fatigue',
  'd100.fear',
  'd100.opposed',
  'd100.grapple',
  'd100.stun',
  'd100.delay',
]

export function rarerRulesFor(fighters: Fighter[]): PrintedRule[] {
  const weapons = fighters.flatMap(({ creature }) => creature.weapons)
  const forGuns: WrittenRuleKey[] = weapons.some(isGun) ? ['d100.suppression', 'd100.overwatch'] : []
  const [options, facts] = [fighters[0]?.situation.options, factsOf(fighters, weapons)]
  const forVehicles = fighters.some(isVehicle) ? VEHICLE_RULES.rarer : []
  return options ? [...RARER, ...forGuns, ...forVehicles].map((rule) => quote(rule, options, facts)) : []
}
