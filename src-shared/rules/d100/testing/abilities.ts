import { abilitiesOf } from '../../abilities/compile'
import { Bench } from './bench'

/** `a`, whose turn it is, has the named talents and traits. `ally` is on its side, and `foe` is not. */
export class Gifted extends Bench {
  constructor(names, { ally, foe, others, family = 'first', ...a } = {}) {
    super(
      { a: { traits: [names].flat(), ...a }, ally: { ...ally }, foe: { side: 'party', ...foe }, ...others },
      { family },
    )
  }

  get status() {
    return abilitiesOf(this.fighter('a'))[0].status
  }

  /** The GM's own Test card. */
  test(what, against, given, who = 'a') {
    return this.ruling('test', who, { what, against: [against ?? []].flat(), ...given })
  }

  /** Presses the first of `a`'s ability buttons. */
  press(given) {
    const { action } = this.rules
      .manoeuvres(this.fighter('a'), null)
      .find((offer) => offer.action.type === 'use-ability')
    return this.play(action, given)
  }

  /** Plays on to the start of `a`'s next turn, with these answers for that start. */
  nextRound(given) {
    while (this.acting !== this.order.at(-1)) this.next()
    return this.next(given)
  }
}
