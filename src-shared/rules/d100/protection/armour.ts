import { say } from '../../../locales/message'
import { term } from '../../fight/context'
import type { Term } from '../../fight/step'
import { armourAt } from '../characteristics'
import type { Location } from '../creature'
import { timesUsed, spendUse } from '../economy'
import type { Fighter } from '../game'
import { holds } from '../gear/suit'

/** Counts an attack that has hit. True if the wearer has Good armour and this is the round's first. */
export function meetsFreshArmour(wearer: Fighter): boolean {
  if (wearer.creature.suit?.craftsmanship !== 'good' || timesUsed(wearer, 'good-armour') > 0) return false
  spendUse(wearer, 'good-armour')
  return true
}

/** What craftsmanship adds to the armour on one location. */
export function craftedArmour(wearer: Fighter, location: Location, isFresh = false): Term[] {
  const { suit } = wearer.creature
  if (!suit?.craftsmanship || armourAt(wearer, location) === 0) return []
  const adds = isFresh || (suit.craftsmanship === 'best' && !holds(suit, 'armour'))
  return term(say(`armour-grade.${suit.craftsmanship}`), Number(adds), 'd100.craftsmanship')
}
