import { Bench } from './bench'

/** A power that has only its name, or the given fields of its own. */
export const power = (name, fields) => ({ name, class: 'psychic', damage: null, power: fields })

/**
 * `seer`, whose turn it is, has WP 45, Psy Rating 4 and the named powers. `foe` and `other` have Toughness Bonus 3
 * and Wounds to spare. The family is the second unless the options say otherwise.
 */
export class Psyker extends Bench {
  constructor(powers, { seer, foe, other, ally, ...options } = {}) {
    const weapons = [powers].flat().map((each) => (typeof each === 'string' ? power(each) : each))
    super(
      {
        seer: { side: 'party', wp: 45, psyRating: 4, wounds: 200, weapons, ...seer },
        foe: { wounds: 200, ...foe },
        other: { wounds: 200, ...other },
        ally: { side: 'party', wounds: 200, ...ally },
      },
      { family: 'second', ...options },
    )
  }

  use(given, nth = 1) {
    return this.attack('seer', 'foe', given, `w${nth}`)
  }

  lost(who) {
    return this.fighter(who).state.damage
  }

  nextRound(given) {
    while (this.acting !== this.order.at(-1)) this.next()
    return this.next(given)
  }
}
