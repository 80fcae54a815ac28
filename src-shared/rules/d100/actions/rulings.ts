import { say, type IdsOf } from '../../../locales/message'
import type { Ruling } from '../../fight/actions/definition'
import { othersOf } from '../../fight/sides'
import { isVehicle } from '../../vehicles/aboard'
import { bodyOf, isInanimate } from '../bodies/body'
import { isOut } from '../conditions/active'
import { causeFear } from '../fear'
import type { D100, Fighter } from '../game'
import { shapeHorde } from '../horde/shape'
import { inflictCorruption, inflictInsanity } from '../mind/rulings'
import { takeCover } from '../protection/cover'
import { inflictMishap } from '../vehicles/manoeuvres'
import { adjust } from './adjust'
import { requestOpposedTest, requestTest } from './any-test'
import { inflictDamage, applyHealing, drainCharacteristic, inflictInjury, setCondition } from './inflict'
import { enterHazard } from './peril'

const isLiving = (subject: Fighter): boolean => !isInanimate(subject)

export const RULINGS: Record<IdsOf<'ruling'>, Ruling<D100>> = {
  damage: {
    rule: 'd100.damage',
    common: true,
    playAll: inflictDamage,
  },
  test: { rule: 'd100.test', common: true, offered: isLiving, playAll: requestTest },
  opposed: {
    rule: 'd100.opposed',
    offered: (subject) => isLiving(subject) && othersOf(subject).length,
    play: requestOpposedTest,
  },
  condition: { common: true, playAll: setCondition },
  cover: { rule: 'd100.cover-damage', offered: ({ combatant }) => combatant, playAll: takeCover },
  hazard: { playAll: enterHazard },
  heal: { rule: 'd100.healing', forVehicles: say('vehicle.repair'), playAll: applyHealing },
  mishap: {
    rule: 'vehicle.control',
    offered: (subject) => isVehicle(subject) && !isOut(subject),
    play: inflictMishap,
  },
  injury: { offered: (subject) => bodyOf(subject).hasLocations, play: inflictInjury },
  drain: { rule: 'wounds.characteristic', offered: isLiving, play: drainCharacteristic },
  fear: { rule: 'd100.fear', offered: ({ combatant }) => combatant, play: causeFear },
  insanity: { rule: 'd100.insanity', offered: isLiving, playAll: inflictInsanity },
  corruption: { rule: 'd100.corruption', offered: isLiving, playAll: inflictCorruption },
  horde: {
    rule: 'horde.create',
    offered: (subject) => isLiving(subject) && subject.combatant && !subject.player,
    play: shapeHorde,
  },
  adjust: { play: adjust },
}
