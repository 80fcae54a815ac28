import { conditionsOf } from '../../fight/timer'
import { Bench } from './bench'

/** A player against an Adversary, on the player's turn. */
export function duel(vex = {}, ork = {}, options = {}) {
  return new Bench({ vex: { player: true, ...vex }, ork: { class: 'adversary', ...ork } }, options)
}

/** Players `a`, `b` and `c` against threats `x` and `y`. */
export function skirmish(options = {}, start = {}) {
  const player = { player: true, keywords: ['Psyker'] }
  return new Bench({ a: player, b: player, c: player, x: {}, y: {} }, options, start)
}

/** The answers for a test that scores so many Icons, with nothing on the Wrath die. */
export function icons(total, at = '') {
  return { [`${at}wrath`]: 2, [`${at}pool`]: { total } }
}

export function opposed(mine, theirs) {
  return { ...icons(mine), ...icons(theirs, 'opponent/') }
}

/** The next turns, each as its round and actor. */
export function turns(bench, count) {
  return Array.from({ length: count }, () => {
    bench.next()
    return `${bench.round}${bench.acting}`
  }).join(' ')
}

export function conditions(bench, who) {
  return conditionsOf(bench.fighter(who)).map(({ id }) => id)
}

export function spent(bench, who) {
  return bench.fighter(who).combatant.stance.spent.toSorted()
}

export function give(bench, who, condition, given = {}) {
  return bench.ruling('condition', who, { condition, ...given })
}

/** Ends a condition from its tag. */
export function lift(bench, who, id) {
  return bench.play({ type: 'cure', who: bench.idOf(who), condition: conditions(bench, who).indexOf(id) })
}

export function hurt(bench, who, amount, kind = 'mortal', given = {}) {
  return bench.ruling('damage', who, { amount, kind, ...given })
}

/** The DN of an attack with bare hands or with the given weapon, which is not made. */
export function dnToHit(bench, who, target, weapon = 'unarmed', given = {}) {
  return bench.preview({ type: 'attack', who: bench.idOf(who), target: bench.idOf(target), weapon }, given)
    .needs[0]
}

/** The DN of a test that would be DN 3, which is not made. */
export function dnOfTest(bench, who, what = 'agility') {
  return bench.preview({ type: 'ruling', id: 'test', who: bench.idOf(who) }, { what }).needs[0]
}
