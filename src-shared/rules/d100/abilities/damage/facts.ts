import { say } from '../../../../locales/message'
import type { Words } from '../../../abilities/vocabulary'
import { DAMAGE_TYPES } from '../../creature'
import type { D100 } from '../../game'
import { comesFrom, type Origin } from '../../wounds/incoming'

export const TYPE_OPTIONS = DAMAGE_TYPES.map((value) => ({ value, text: say(`type.${value}`) }))

const ORIGINS: Origin[] = [
  'attack',
  'power',
  'force',
  'holy',
  'daemon',
  'fire',
  'burning',
  'cold',
  'vacuum',
  'fall',
]

export const DAMAGE_FACTS: Words<D100>['facts'] = {
  from: {
    text: 'd100-if.from',
    needs: 'harm',
    values: ORIGINS.map((value) => ({ value, text: say(`d100-origin.${value}`) })),
    holds({ harm }, origin) {
      if (harm?.origin !== 'typed') return harm !== undefined && comesFrom(harm, origin as Origin)
      // What the GM types in is usually a hit that a player has rolled.
      return { guess: origin === 'attack' }
    },
  },
  'damage-type': {
    text: 'd100-if.damage-type',
    needs: 'harm',
    values: TYPE_OPTIONS,
    holds: ({ harm }, type) => (harm?.type ?? 'impact') === type,
  },
}
