import { duel } from '../attack/testing/duel'

/** The fields of a creature that has one ability, Gift, with these rules. */
export const gifted = (...rules) => ({ abilities: [{ name: 'Gift', text: 'Its words.', ruin: null, rules }] })

export const on = (trigger, ...effects) => ({ on: trigger, do: effects })
export const modify = (what, by) => ({ op: 'modify', what, by })
export const offset = (what, by) => ({ op: 'offset', what, by })
export const grant = (what) => ({ op: 'grant', what })
export const toOther = (...effects) => ({ op: 'to', who: 'other', do: effects })

/** The tick of Gift's first rule. */
export const USE = { 'use-gift-1': true }

/** The usual duel, in which Vex has these rules. */
export const vexWith = (rules, weapon, others) => duel(weapon, { vex: gifted(...rules), ...others })

/** Presses a fighter's first ability button. */
export function press(bench, who, given, target) {
  const offers = bench.rules.manoeuvres(bench.fighter(who), target ? bench.fighter(target) : null)
  return bench.play(offers.find(({ action }) => action.type === 'use-ability').action, given)
}
