import { say, type MessageKey } from '@shared/locales/message'
import { hasTrait } from '@shared/rules/d100/abilities/creature/facts'
import { weaponsOf } from '@shared/rules/d100/abilities/attack/granted-weapons'
import { activeOn, isImmune } from '@shared/rules/d100/conditions/active'
import { DAMAGE_TYPES, hasQuality, type DamageType } from '@shared/rules/d100/creature'
import { familyOf } from '@shared/rules/d100/family'
import type { Fighter } from '@shared/rules/d100/game'
import { fearRating } from '@shared/rules/d100/mind/fear-rating'
import { scaledProfile } from '@shared/rules/d100/psychic/power'
import { perilsOf, phenomenaOf } from '@shared/rules/d100/psychic/warp-tables'
import { knowsNoFear } from '@shared/rules/d100/squad/dread'
import type { Effect } from '@shared/rules/d100/tables/effect'
import type { Row } from '@shared/rules/d100/tables/rows'
import { shockTableOf } from '@shared/rules/d100/tables/shock'
import type { Op } from '@shared/rules/d100/wounds/critical'
import { criticalTablesOf } from '@shared/rules/d100/wounds/critical-effects'
import { BODY_PARTS } from '@shared/rules/d100/wounds/critical-tables'
import type { RuleKey } from '@shared/rules/fight/step'
import { isVehicle } from '@shared/rules/vehicles/aboard'
import { findIn, type PrintedTable } from '../../printed'
import { sayEffect } from './effect-text'
import { rolledTable } from './rolled-table'
import { isPsyker } from './powers'
import { vehicleTablesFor } from './vehicles'

const DEALT_BY_QUALITY: [string, DamageType][] = [
  ['flame', 'energy'],
  ['force', 'energy'],
  ['crippling', 'rending'],
]

const DEALT_BY_HAZARD: Partial<Record<RuleKey, DamageType[]>> = {
  'hazard.fire': ['energy'],
  'hazard.vacuum-gradual': ['explosive'],
  'hazard.vacuum-sudden': ['explosive', 'energy'],
}

function effectsIn<Name extends Effect['op']>(table: unknown, op: Name): Op<Name>[] {
  return findIn(table, (each): each is Op<Name> => 'op' in each && each.op === op)
}

function typesDealtBy(attacker: Fighter): DamageType[] {
  const { creature, situation } = attacker
  const weapons = weaponsOf(attacker).map((each) => scaledProfile(each, creature, situation.options))
  return weapons.flatMap((weapon) => [
    ...(weapon.damage === null ? [] : [weapon.type]),
    ...DEALT_BY_QUALITY.flatMap(([id, type]) => (hasQuality(weapon, id) ? [type] : [])),
  ])
}

/** Zealous Hatred inflicts a row even on one who dies at its first Critical Damage. */
function takesCriticals(fighter: Fighter): boolean {
  const { horde, suddenDeath } = fighter.state
  return !horde && !isVehicle(fighter) && (!suddenDeath || familyOf(fighter).fury === 'zealous')
}

/** The damage that can reach those who take criticals: from enemies, their own hot guns, hazards and the Warp. */
function criticalTypes(fighters: Fighter[], warp: Row[][]): DamageType[] {
  const victims = fighters.filter(takesCriticals)
  if (victims.length === 0) return []
  const sides = [...new Set(victims.map(({ side }) => side))]
  const reached = new Set([
    ...fighters.filter(({ side }) => sides.some((other) => other !== side)).flatMap(typesDealtBy),
    ...victims.flatMap(weaponsOf).flatMap((each) => (hasQuality(each, 'overheats') ? [each.type] : [])),
    ...victims.flatMap(activeOn).flatMap(({ entry }) => DEALT_BY_HAZARD[entry.rule] ?? []),
    ...victims.flatMap((each) => (isPsyker(each) && hasTrait(each, 'tyranid') ? ['energy'] : [])),
    ...effectsIn(warp, 'damage').map(({ type }) => type ?? 'impact'),
  ])
  return DAMAGE_TYPES.filter((type) => reached.has(type))
}

function criticalTable(type: DamageType, part: string, rows: Effect[][]): PrintedTable {
  return {
    title: say('effect.critical-table', { type: say(`type.${type}`), part }),
    rows: rows.map((effects, index) => {
      const label = effects.find(({ op }) => op === 'label')
      return {
        roll: `${index + 1}${index === rows.length - 1 ? '+' : ''}`,
        name: label ? sayEffect(label) : '',
        effects: effects.filter((each) => each !== label).map(sayEffect),
      }
    }),
  }
}

const d100Table = (title: MessageKey, rows: Row[]): PrintedTable => rolledTable(say(title), rows, sayEffect)

export function tablesFor(fighters: Fighter[]): PrintedTable[] {
  const options = fighters[0]?.situation.options
  if (!options) return []
  const phenomena = fighters.some((each) => isPsyker(each) && !hasTrait(each, 'tyranid'))
    ? phenomenaOf(options)
    : []
  const perils = effectsIn(phenomena, 'roll_perils').length > 0 ? perilsOf(options) : []
  const types = criticalTypes(fighters, [phenomena, perils])
  const criticals = criticalTablesOf(options)

  const reached = [phenomena, perils, types.map((type) => criticals[type])]
  const isAnyRowFearsome =
    effectsIn(reached, 'fear_test').length + effectsIn(reached, 'gains_fear').length > 0
  const sources = fighters.filter((each) => fearRating(each) > 0)
  const isShocking = fighters
    .filter((each) => !knowsNoFear(each) && !isImmune(each, 'fear'))
    .some(({ side }) => isAnyRowFearsome || sources.some((source) => source.side !== side))

  return [
    ...types.flatMap((type) => BODY_PARTS.map((part) => criticalTable(type, part, criticals[type][part]))),
    ...vehicleTablesFor(fighters),
    d100Table('tables.shock', isShocking ? shockTableOf(options) : []),
    d100Table('tables.phenomena', phenomena),
    d100Table('tables.perils', perils),
  ].filter(({ rows }) => rows.length > 0)
}
