import { total } from '../../../lists'
import { say, type Text } from '../../../locales/message'
import { sumOf, term } from '../../fight/context'
import { roundOf } from '../../fight/scene'
import type { Term } from '../../fight/step'
import { driverOf, occupantsOf } from '../../vehicles/aboard'
import { conditionOn, nameOfCondition } from '../afflict'
import { bodyOf } from '../bodies/body'
import { hasKeyword } from '../creature'
import type { Fighter } from '../game'
import { half, sayTested, valueOf } from '../values'
import { activeFaults, faultWith } from './faults'
import { vehicleTrait } from './traits'

const ORKS_TO_A_WOUND = 5

/** What its faults take from a printed value, each from what the others have left. */
export function faultTerms(
  vehicle: Fighter,
  stat: 'speed' | 'manoeuvrability' | 'resilience',
  printed: number,
): Term[] {
  const terms: Term[] = []
  for (const each of activeFaults(vehicle)) {
    for (const effect of each.fault?.effects ?? []) {
      if (effect.type !== 'vehicleStat' || !effect.stats.includes(stat)) continue
      const left = printed + sumOf(terms)
      const lost = effect.mode === 'halve' ? left - half(left) : Math.min(left, effect.value ?? 1)
      terms.push(...term(nameOfCondition(each), -lost, 'vehicle.wng-damage'))
    }
  }
  return terms
}

export function speedOf(vehicle: Fighter): number {
  if (faultWith(vehicle, 'immobilised') ?? conditionOn(vehicle, 'powerless')) return 0
  const { speed } = vehicle.creature
  return speed + sumOf(faultTerms(vehicle, 'speed', speed))
}

export function manoeuvrabilityOf(vehicle: Fighter): number {
  const printed = vehicle.creature.vehicle?.manoeuvrability ?? 0
  return printed + sumOf(faultTerms(vehicle, 'manoeuvrability', printed))
}

export function defenceOf(vehicle: Fighter): Term[] {
  const from = (rating: Text, value: number): Term[] => [
    {
      label: say('status.rated', { what: say('wng.derived.defence'), rating }),
      value,
      rule: 'vehicle.wng-defence',
    },
  ]
  const pilot = isMoving(vehicle) && driverOf(vehicle)
  if (!pilot) return from(say(isMoving(vehicle) ? 'aboard.no-pilot' : 'wng-vehicle.stopped'), 1)
  const [own, { initiative }] = [manoeuvrabilityOf(vehicle), pilot.creature.attributes]
  return own <= initiative
    ? from(say('wng-vehicle.manoeuvrability'), own)
    : from(say('status.gains', { who: pilot.name, what: sayTested('initiative') }), initiative)
}

/** Orks believe that their vehicles hold together, and so they do. */
export function mostWoundsOf(vehicle: Fighter): number {
  const printed = valueOf(vehicle, 'wounds')
  const isOrk = ({ creature }: Fighter): boolean => hasKeyword(creature, 'ork')
  const pilot = isOrk(vehicle) && driverOf(vehicle)
  if (!pilot || !isOrk(pilot)) return printed
  const orks = occupantsOf(vehicle).filter(isOrk)
  const others = total(orks.map((each) => bodyOf(each).members(each.state))) - 1
  return printed + pilot.creature.attributes.willpower + Math.floor(others / ORKS_TO_A_WOUND)
}

export function isMoving(vehicle: Fighter): boolean {
  return conditionOn(vehicle, 'moving') !== undefined
}

export function hasMoved({ combatant, situation }: Fighter): boolean {
  return combatant?.stance.moved === roundOf(situation)
}

/** Sealed, with its hatches shut. */
export function isShut(vehicle: Fighter): boolean {
  return vehicleTrait(vehicle, 'sealed') !== undefined && !conditionOn(vehicle, 'hatches-open')
}
