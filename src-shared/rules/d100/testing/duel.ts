import { halvesLeft } from '../economy'
import { Bench } from './bench'

export const FAMILIES = ['first', 'second']

export const SWORD = { name: 'Sword', class: 'melee' }
export const PISTOL = { name: 'Pistol', class: 'pistol', range: 30 }
export const RIFLE = { name: 'Rifle', range: 100, rate: { semi: 3, full: 10 } }

/** What each family adds to a standard attack. */
export const STANDARD = { first: 0, second: 10 }

/**
 * Kael, whose turn it is, against an ork. Kael has WS and BS 50 and the given weapon; the ork has
 * Toughness Bonus 3 and Wounds to spare. `kael` and `ork` change them, and the rest are options.
 */
export class Duel extends Bench {
  constructor(weapon, { kael, ork, others, ...options } = {}) {
    const first = { side: 'party', ws: 50, bs: 50, wounds: 200, weapons: [weapon], ...kael }
    super({ kael: first, ork: { wounds: 200, ...ork }, ...others }, options)
  }

  get halvesLeft() {
    return halvesLeft(this.fighter('kael'))
  }

  strike(given, weapon) {
    return this.attack('kael', 'ork', given, weapon)
  }

  /** An attack that lands and is not evaded. */
  hit(given) {
    return this.strike({ test: 35, how: 'none', ...given })
  }

  /** The numbers to hit, with every attack missing. */
  needs(given, weapon) {
    return this.strike({ test: 90, ...given }, weapon).needs
  }

  /** The Wounds or Magnitude that the ork loses to an attack that lands. */
  dealt(given) {
    const before = this.gauge('ork')
    this.hit(given)
    return before - this.gauge('ork')
  }

  afflict(who, condition) {
    this.ruling('condition', who, { condition })
    return this
  }
}
