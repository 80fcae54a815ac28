import { say } from '../../../../locales/message'
import type { Words } from '../../../abilities/vocabulary'
import { isNatural } from '../../attack/weapon-kind'
import { isIntact } from '../../attack/weapon-state'
import { conditionOn } from '../../conditions/active'
import { DAMAGE_TYPES, isMelee } from '../../creature'
import type { D100 } from '../../game'
import { isUnarmed } from '../../melee/unarmed'
import { criticalDamage } from '../../wounds/harm'
import { comesFrom, granted, type Origin } from '../../wounds/incoming'

export const TYPE_OPTIONS = DAMAGE_TYPES.map((value) => ({ value, text: say(`type.${value}`) }))

const OF_ATTACKS: Origin[] = ['attack', 'power', 'force', 'holy', 'daemon']
const ORIGINS: Origin[] = [...OF_ATTACKS, 'fire', 'burning', 'cold', 'vacuum', 'fall', 'instability']

export const DAMAGE_FACTS: Words<D100>['facts'] = {
  from: {
    text: 'd100-if.from',
    needs: 'harm',
    values: ORIGINS.map((value) => ({ value, text: say(`d100-origin.${value}`) })),
    holds({ harm }, origin) {
      if (harm?.origin !== 'typed') return harm !== undefined && comesFrom(harm, origin as Origin)
      // What the GM types in is usually a hit that a player has rolled.
      return OF_ATTACKS.includes(origin as Origin) && { guess: origin === 'attack' }
    },
  },
  'damage-type': {
    text: 'd100-if.damage-type',
    needs: 'harm',
    values: TYPE_OPTIONS,
    holds: ({ harm }, type) => (harm?.type ?? 'impact') === type,
  },
  'critically-wounded': { text: 'd100-if.critically-wounded', holds: ({ self }) => criticalDamage(self) > 0 },
  unstable: { text: 'd100-if.unstable', holds: ({ self }) => conditionOn(self, 'unstable') !== undefined },
  incorporeal: {
    text: 'd100-if.incorporeal',
    holds: ({ self }) => granted(self, 'incorporeal') !== undefined,
  },
  'in-fight': {
    text: 'd100-if.in-fight',
    holds: ({ self }) => self.situation.scene.fight?.encounter.status === 'running',
  },
  parried: {
    text: 'd100-if.parried',
    needs: 'strike',
    holds: ({ strike }) => strike?.parriedWith !== undefined,
  },
  'holds-melee': {
    text: 'd100-if.holds-melee',
    holds: ({ self }) => self.creature.weapons.some((weapon) => isMelee(weapon) && isIntact(self, weapon)),
  },
  natural: {
    text: 'd100-if.natural',
    needs: 'strike',
    holds: ({ strike }) =>
      strike !== undefined &&
      isMelee(strike.weapon) && { guess: isNatural(strike.weapon), about: strike.weapon.name },
  },
  unarmed: {
    text: 'd100-if.unarmed',
    needs: 'strike',
    holds: ({ strike }) => strike !== undefined && isUnarmed(strike.weapon),
  },
  'jump-pack': { text: 'd100-if.jump-pack', holds: () => ({ guess: true, about: 'self' }) },
  species: { text: 'd100-if.species', needs: 'other', holds: () => ({ guess: true }) },
  // A printed profile that holds the Strength Bonus holds the talents that add to its damage too.
  'adds-strength': {
    text: 'd100-if.adds-strength',
    needs: 'strike',
    holds: ({ strike }) => strike?.weapon.addsStrength === true,
  },
  'printed-totals': {
    text: 'd100-if.printed-totals',
    // A melee profile only suggests what a gun's holds, so the GM sees the guess and can untick it.
    holds: ({ self }) =>
      self.creature.weapons.some((weapon) => isMelee(weapon) && !weapon.addsStrength) && {
        guess: true,
        about: 'self',
      },
  },
  'devastation-per-hit': {
    text: 'd100-if.devastation-per-hit',
    holds: ({ self }) => self.situation.options.devastation === 'per-hit',
  },
}
