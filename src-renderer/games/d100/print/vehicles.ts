import { say, signed, type Text } from '@shared/locales/message'
import type { Fighter } from '@shared/rules/d100/game'
import type { VehicleEffect } from '@shared/rules/d100/vehicles/damage/effect'
import { vehicleTablesOf, type VehicleRow } from '@shared/rules/d100/vehicles/damage/tables'
import { VEHICLE_PARTS } from '@shared/rules/d100/vehicles/profile'
import type { WrittenRuleKey } from '@shared/rules/fight/step'
import { isVehicle } from '@shared/rules/vehicles/aboard'
import { sayAmount, sayOutcomes, type PrintedTable } from '../../printed'
import { sayEffect, sayShort } from './effect-text'
import { rolledTable } from './rolled-table'

/** What every fight with a vehicle needs, and what is printed after its tables. */
export const VEHICLE_RULES = {
  usual: [
    'vehicle.armour',
    'vehicle.integrity',
    'vehicle.location',
    'vehicle.crew',
    'vehicle.move',
    'vehicle.moving-fire',
    'vehicle.passengers',
  ],
  rarer: [
    'vehicle.profile',
    'vehicle.traits',
    'vehicle.fury',
    'vehicle.evade',
    'vehicle.ram',
    'vehicle.control',
    'vehicle.fire',
  ],
} satisfies Record<string, WrittenRuleKey[]>

export function vehicleTablesFor(fighters: Fighter[]): PrintedTable[] {
  const vehicle = fighters.find(isVehicle)
  if (!vehicle) return []
  const [tables, title] = [vehicleTablesOf(vehicle.situation.options), say('d100-vehicle.tables')]
  const print = (name: Text, rows: VehicleRow[]): PrintedTable => rolledTable(name, rows, sayVehicleEffect)
  if (Array.isArray(tables)) return [print(title, tables)]
  return VEHICLE_PARTS.map((part) =>
    print(say('status.gains', { who: title, what: say(`vehicle-part.${part}`) }), tables[part]),
  )
}

const sayAll = (effects: VehicleEffect[] = []): Text[] => effects.map(sayVehicleEffect)

function sayVehicleEffect(effect: VehicleEffect): Text {
  switch (effect.op) {
    case 'occupants':
      return say('vehicle-effect.occupants', { who: effect.who, what: sayAll(effect.effects) })
    case 'test': {
      const { char, modifier, fail } = effect
      const what = char === 'Drive' ? say('skill.drive') : sayShort(char)
      const test = say('effect.test', { what, modifier: modifier ? signed(modifier) : 'none' })
      return say('status.rated', { what: test, rating: sayOutcomes({ fail: sayAll(fail) }) })
    }
    case 'if': {
      const outcomes = sayOutcomes({ yes: sayAll(effect.then), no: sayAll(effect.else) })
      return say('effect.if', { fact: say(`fact.${effect.cond}`), outcomes })
    }
    case 'chance':
      return say('effect.chance', { percent: effect.percent, what: sayAll(effect.effects) })
    case 'weapon': {
      const { which, state, percent } = effect
      const what = say('vehicle-effect.weapon', { which, state, percent: percent ?? 100 })
      return percent === undefined || state === 'unsafe' ? what : say('effect.chance', { percent, what })
    }
    case 'explodes': {
      const { inside, outside, radius_m: metres } = effect
      return say('vehicle-effect.explodes', {
        inside: sayAmount(inside),
        outside: sayAmount(outside),
        metres: sayAmount(metres),
      })
    }
    case 'share_hit':
      return say('vehicle-effect.share_hit', { fraction: effect.fraction })
    case 'speed_reduced':
      return say('d100-vehicle.speed-lost', { n: sayAmount(effect.value) })
    case 'fumes':
      return say('vehicle-effect.fumes', { value: signed(effect.value) })
    case 'immobilised':
      return say('condition.immobilised')
    case 'vehicle_on_fire':
      return say('condition.ablaze')
    case 'wrecked':
      return say('mark.wrecked')
    case 'ammo_explodes':
      return say('vehicle-effect.ammo-damage')
    case 'armour_halved':
    case 'crashes':
    case 'open_topped':
    case 'out_of_control':
    case 'turret_uses_rear_armour':
      return say(`vehicle-effect.${effect.op}`)
    default:
      return sayEffect(effect)
  }
}
