import { say } from '../../locales/message'
import { term, type Context } from '../fight/context'
import { chooseSome } from '../fight/fighter'
import { enemiesOf, othersOf } from '../fight/sides'
import { untilFightEnds } from '../fight/timer'
import { featuresOf, has } from './conditions/active'
import { afflict } from './conditions/afflict'
import type { Fighter } from './game'
import { D100_DIE, rollTest } from './test'

const RULE = 'd100.fear'

export function fearRating(fighter: Fighter): number {
  return Math.max(0, ...featuresOf(fighter).map(({ id, rating = 1 }) => (id === 'fear' ? rating : 0)))
}

/** The enemies of `source` who have not tested Fear in this fight. */
export function yetToTestFear(source: Fighter): Fighter[] {
  return enemiesOf(source).filter((each) => !each.combatant?.stance.facedFear && !has(each, 'fear-proof'))
}

export function causeFear(source: Fighter, ctx: Context): void {
  const initial = Math.min(4, Math.max(1, fearRating(source)))
  const rating = ctx.number({ name: 'rating', text: say('trait.fear'), initial, min: 1, max: 4 })
  const due = yetToTestFear(source)
  const able = othersOf(source).filter((each) => !has(each, 'fear-proof'))
  const facing = chooseSome(able, ctx, {
    name: 'who',
    text: say('common.who'),
    initial: due.map(({ id }) => id),
  })
  // Fear is offered once a fight, so also mark those whom the GM unticked.
  for (const { combatant } of [...due, ...facing]) {
    if (combatant) combatant.stance.facedFear = true
  }

  const modifiers = term(say('status.rated', { what: say('trait.fear'), rating }), -10 * (rating - 1), RULE)
  const purpose = say('purpose.fear')
  for (const each of facing) {
    const here = ctx.at(each.id)
    const { passed, degrees } = rollTest(each, { rule: RULE, characteristic: 'wp', modifiers, purpose }, here)
    if (passed) continue
    const from = here.roll({
      name: 'shock',
      rule: RULE,
      text: say('fear.shock'),
      dice: D100_DIE,
      by: each,
    }).total
    const value = here.sum(RULE, term(say('fear.degrees'), 10 * degrees, RULE), { from })
    afflict(each, { id: 'shaken', value, until: untilFightEnds() }, here)
  }
}
