import { isKeyOf } from '@shared/lists'
import { en } from '@shared/locales/en'
import type { WrittenRuleKey } from '@shared/rules/fight/step'
import { conditionsOf } from '@shared/rules/fight/timer'
import { frightOf } from '@shared/rules/wng/actions/fear'
import { CATALOGUE, traitName } from '@shared/rules/wng/catalogue'
import { hasKeyword, traitOf, type Weapon } from '@shared/rules/wng/creature'
import type { Fighter } from '@shared/rules/wng/game'
import { powerOf } from '@shared/rules/wng/psychic/library'
import { isPsyker } from '@shared/rules/wng/values'
import { vehicleTraitName } from '@shared/rules/wng/vehicles/traits'
import { findIn, quote, type PrintedRule } from '../../printed'
import { conditionName } from './condition-name'
import { conditionsInTables } from './tables'

const ALWAYS: WrittenRuleKey[] = [
  'wng.turns',
  'wng.seize',
  'wng.test',
  'wng.attack',
  'wng.wrath-die',
  'wng.shift',
  'wng.damage',
  'wng.determination',
  'wng.wounded',
  'wng.dying',
  'wng.threats',
  'wng.pools',
]

const BY_WEAPON: [WrittenRuleKey[], (weapon: Weapon) => unknown][] = [
  [['wng.range', 'wng.cover', 'wng.ammo'], ({ kind }) => kind === 'ranged'],
  [['wng.full-auto', 'wng.multi-attack', 'wng.spray'], ({ salvo }) => salvo],
  [['wng.blast'], (weapon) => traitOf(weapon, 'blast')],
  [['wng.psychic-sustain'], ({ power }) => power?.sustained],
]

const FOR_PSYKERS: WrittenRuleKey[] = [
  'wng.psychic-test',
  'wng.psychic-level',
  'wng.psychic-potency',
  'wng.psychic-perils',
]

const FOR_VEHICLES: WrittenRuleKey[] = [
  'vehicle.wng-roles',
  'vehicle.wng-move',
  'vehicle.wng-defence',
  'vehicle.wng-attack',
  'vehicle.wng-damage',
  'vehicle.wng-occupants',
  'vehicle.wng-explode',
]

const RARER_FOR_VEHICLES: WrittenRuleKey[] = [
  'vehicle.wng-manoeuvres',
  'vehicle.wng-called-shot',
  'vehicle.wng-ram',
  'vehicle.wng-control',
  'vehicle.wng-repair',
]

const RARER: WrittenRuleKey[] = [
  'wng.actions',
  'wng.engaged',
  'wng.charge',
  'wng.all-out',
  'wng.multi-attack',
  'wng.full-defence',
  'wng.fall-back',
  'wng.into-melee',
  'wng.grapple',
  'wng.options',
  'wng.injuries',
]

/** Terror's line begins "like Fear". */
function conditionRules(ids: string[]): PrintedRule {
  const all = ids.includes('terror') ? [...ids, 'fear'] : ids
  return { glossary: 'wng.conditions', entries: all.map((id) => ({ name: conditionName(id) })) }
}

/** The rules of the conditions that are not in the list of conditions, such as Full Defence. */
function rulesOf(conditions: string[]): WrittenRuleKey[] {
  return conditions
    .flatMap((id) => (isKeyOf(CATALOGUE.conditions, id) ? [CATALOGUE.conditions[id].rule] : []))
    .filter(
      (rule): rule is WrittenRuleKey =>
        rule !== 'wng.conditions' && rule !== 'vehicle.wng-traits' && `explain.${rule}` in en,
    )
}

export function rulesFor(fighters: Fighter[]): PrintedRule[] {
  const options = fighters[0]?.situation.options
  if (!options) return []
  const weapons = fighters
    .flatMap(({ creature }) => creature.weapons)
    .map((each) => (each.kind === 'power' ? powerOf(each) : each))
  const psykers = fighters.filter(isPsyker)
  const vehicles = fighters.flatMap(({ creature }) => creature.vehicle ?? [])
  const frights = fighters.flatMap((each) => frightOf(each)?.kind ?? [])
  const active = fighters.flatMap(conditionsOf).map(({ id }) => id)
  const likely: [WrittenRuleKey[], boolean][] = [
    [ALWAYS, true],
    [['wng.mob'], fighters.some(({ state }) => state.mob)],
    ...BY_WEAPON.map(([rules, applies]): [WrittenRuleKey[], boolean] => [rules, weapons.some(applies)]),
    [FOR_PSYKERS, psykers.length > 0],
    [['wng.deny'], new Set(psykers.map(({ side }) => side)).size > 1],
    [['wng.fear-test'], frights.length > 0],
    [FOR_VEHICLES, vehicles.length > 0],
    [
      ['vehicle.wng-profile'],
      fighters.some(({ creature }) => creature.vehicle && hasKeyword(creature, 'ork')),
    ],
    [rulesOf(active), true],
  ]
  const inflicted = findIn(
    weapons,
    (each): each is { condition: string } => 'condition' in each && typeof each.condition === 'string',
  )
  const traits = weapons
    .flatMap((weapon) => weapon.traits)
    .flatMap(({ id }) => (id && id !== 'blast' ? [id] : []))
  if (traits.includes('flamer')) inflicted.push({ condition: 'burning' })
  if (traits.includes('melta')) traits.push('brutal')
  return [
    ...likely.flatMap(([rules, applies]) => (applies ? rules : [])).map((rule) => quote(rule, options)),
    { glossary: 'wng.traits', entries: traits.map((id) => ({ name: traitName({ id }) })) },
    {
      glossary: 'vehicle.wng-traits',
      entries: vehicles
        .flatMap((each) => each.traits)
        .flatMap(({ id }) => (id ? [{ name: vehicleTraitName({ id }) }] : [])),
    },
    conditionRules([...active, ...frights, ...inflicted.map(({ condition }) => condition)]),
  ]
}

export function rarerRulesFor(fighters: Fighter[]): PrintedRule[] {
  const options = fighters[0]?.situation.options
  if (!options) return []
  const hasPsyker = fighters.some(isPsyker)
  const forPerils: WrittenRuleKey[] = hasPsyker ? ['wng.fear-test', 'wng.corruption'] : []
  const forVehicles = fighters.some(({ state }) => state.vehicle) ? RARER_FOR_VEHICLES : []
  return [
    conditionRules([...conditionsInTables(fighters), ...(hasPsyker ? ['fear'] : []), 'pinned']),
    ...[...forPerils, ...forVehicles, ...RARER].map((rule) => quote(rule, options)),
  ]
}
