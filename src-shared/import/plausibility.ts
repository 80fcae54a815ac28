import { say, type Message, type Text } from '../locales/message'
import { bonusFor } from '../rules/d100/characteristics'
import { CHARACTERISTICS, LOCATIONS, type Creature as D100Creature } from '../rules/d100/creature'
import { skillName } from '../rules/d100/skills'
import { parseFormula } from '../rules/dice/formula'
import type { Creature } from '../rules/games'
import { ATTRIBUTES, type Creature as WngCreature } from '../rules/wng/creature'
import { sayTested } from '../rules/wng/values'
import { FACINGS } from '../rules/vehicles/schema'
import { keysOf } from '../lists'

/** A value, and the most that a real creature has, with room to spare. */
type Bound = [what: Text, value: number | string | null | undefined, most: number]

/** Every import ends here: a note for each value that is more likely a misread or a slip than a monster. */
export function implausibleIn(creature: Creature): Message[] {
  const bounds = creature.system === 'd100' ? d100Bounds(creature) : wngBounds(creature)
  const beyond = [...bounds, ...vehicleBounds(creature)].flatMap(([what, value, most]) =>
    value && sizeOf(value) > most ? say('import.implausible', { what, value: String(value) }) : [],
  )
  const { front = 0, rear = 0 } = (creature.system === 'd100' && creature.vehicle?.armour) || {}
  return rear > front ? [...beyond, say('import.vehicles.rear-stronger', { front, rear })] : beyond
}

function vehicleBounds({ system, vehicle }: Creature): Bound[] {
  if (!vehicle) return []
  return [
    [say('seat.crew'), vehicle.crew, 20],
    [say('wng-vehicle.passengers'), vehicle.passengers, 100],
    [say('d100-vehicle.manoeuvrability'), vehicle.manoeuvrability, system === 'd100' ? 60 : 12],
    ...('armour' in vehicle
      ? [
          ...FACINGS.map((at): Bound => [say(`import.vehicles.armour.${at}`), vehicle.armour[at], 100]),
          [say('d100-vehicle.speed'), vehicle.speed, 150] satisfies Bound,
        ]
      : []),
  ]
}

/** A formula is as large as its best roll. */
function sizeOf(value: number | string): number {
  if (typeof value === 'number') return Math.abs(value)
  const { count = 0, sides = 0, bonus = 0 } = parseFormula(value) ?? {}
  return count * sides + bonus
}

function ofWeapon(weapon: string, bounds: Bound[]): Bound[] {
  return bounds.map(([what, ...rest]) => [say('import.weapon-value', { weapon, what }), ...rest])
}

function d100Bounds(creature: D100Creature): Bound[] {
  return [
    ...CHARACTERISTICS.flatMap((key): Bound[] => {
      const [what, value] = [say(`characteristic.${key}`), creature.characteristics[key]]
      return value > 100
        ? [[what, value, 100]]
        : [[say('import.bonus-of', { what }), bonusFor(creature, key), 30]]
    }),
    creature.vehicle
      ? [say('stat.integrity'), creature.wounds, 200]
      : [say('stat.wounds'), creature.wounds, 500],
    [say('import.column.armour'), Math.max(...LOCATIONS.map((at) => creature.armour[at])), 40],
    [say('import.column.fate'), creature.fate, 12],
    [say('import.column.psyRating'), creature.psyRating, 15],
    [say('import.column.movement'), creature.stride, 40],
    ...creature.skills.map((skill): Bound => [skillName(skill), skill.bonus, 70]),
    ...creature.weapons.flatMap(({ name, damage, penetration, range, rate, clip, reload }) =>
      ofWeapon(name, [
        [say('import.column.damage'), damage, 160],
        [say('import.column.penetration'), penetration, 40],
        [say('import.column.range'), range, 10_000],
        [say('import.column.rate'), Math.max(rate.semi, rate.full), 40],
        [say('import.column.clip'), clip, 2_000],
        [say('import.column.reload'), reload && reload / 2, 20],
      ]),
    ),
  ]
}

function wngBounds(creature: WngCreature): Bound[] {
  return [
    ...ATTRIBUTES.map((key): Bound => [sayTested(key), creature.attributes[key], 25]),
    ...keysOf(creature.skills).map((key): Bound => [sayTested(key), creature.skills[key], 30]),
    [say('wng.derived.defence'), creature.defence, 15],
    [say('wng.derived.resilience'), creature.resilience, 40],
    [say('wng.derived.wounds'), creature.wounds, 150],
    [say('wng.derived.shock'), creature.shock, 60],
    [say('import.column.armour'), creature.armour, 20],
    [say('import.column.speed'), creature.speed, creature.vehicle ? 200 : 40],
    ...creature.weapons.flatMap(({ name, damage, ed, ap, range, salvo }) =>
      ofWeapon(name, [
        [say('import.column.damage'), damage, 50],
        [say('import.column.ed'), ed, 24],
        [say('import.column.penetration'), ap, 10],
        [say('import.column.range'), range?.[2], 2_000],
        [say('import.column.salvo'), salvo, 20],
      ]),
    ),
  ]
}
