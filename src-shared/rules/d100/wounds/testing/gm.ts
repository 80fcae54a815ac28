import { translate } from '../../../../locales/translate'
import { d100 } from '../../rule-set'
import { Bench } from '../../testing/bench'

// Short ways to say what a GM does to a wounded fighter.

export const AXE = { name: 'Axe', class: 'melee', type: 'rending' }
export const PISTOL = { name: 'Pistol', class: 'pistol', range: 30 }

/** Vex, who is acting, and then Kael: two player characters, of whom Kael is there to suffer. */
export function party(kael = {}, options = {}, others = {}) {
  const vex = { player: true, weapons: [AXE, PISTOL] }
  return new Bench({ vex, kael: { player: true, ...kael }, ...others }, options)
}

/** One point of damage that brings Kael's Critical Damage to `row`. */
export function critical(bench, type, location, row, given) {
  bench.set('kael', { damage: bench.fighter('kael').creature.wounds + row - 1 })
  return bench.ruling('damage', 'kael', { type, location, ...given })
}

export function wait(bench, rounds, given) {
  return bench.play({ type: 'wait' }, { amount: rounds, unit: 'round', ...given })
}

export function rest(bench, amount, unit, given) {
  return bench.leaveFight().command('rest', { amount, unit, ...given })
}

/** Ends a condition by its tag, as a cure or a bionic would. */
export function lift(bench, name, tag) {
  const { action } = d100.tags(bench.fighter(name)).find(({ text }) => translate('en', text).startsWith(tag))
  return bench.play(action)
}

/** What Kael must roll in a called test; undefined if it cannot be made. */
export function target(bench, what, relies) {
  const action = { type: 'ruling', id: 'test', who: bench.idOf('kael') }
  return bench.preview(action, { what, ...(relies && { 'relies/any': relies }) }).needs[0]
}

export function stateOf(bench, name = 'kael') {
  return bench.fighter(name).state
}
