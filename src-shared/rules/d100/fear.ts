import { say } from '../../locales/message'
import { term, type Context } from '../fight/context'
import { chooseSome } from '../fight/fighter'
import { enemiesOf, othersOf } from '../fight/sides'
import { untilFightEnds } from '../fight/timer'
import { highestStanding } from './abilities/creature/standing'
import { invokes, isImmune } from './conditions/active'
import { afflict } from './conditions/afflict'
import type { Fighter } from './game'
import { D100_DIE, rollTest } from './test'

const RULE = 'd100.fear'

export function fearRating(fighter: Fighter): number {
  return highestStanding(fighter, 'fearsome', 'rating')
}

/** The enemies of `source` who have not tested Fear in this fight. */
export function yetToTestFear(source: Fighter): Fighter[] {
  return enemiesOf(source).filter((each) => !each.combatant?.stance.facedFear && !isImmune(each, 'fear'))
}

export function causeFear(source: Fighter, ctx: Context): void {
  const initial = Math.min(4, Math.max(1, fearRating(source)))
  const rating = ctx.number({ name: 'rating', text: say('trait.fear'), initial, min: 1, max: 4 })
  const due = yetToTestFear(source)
  const able = othersOf(source).filter((each) => !isImmune(each, 'fear'))
  const facing = chooseSome(able, ctx, {
    name: 'who',
    text: say('common.who'),
    initial: due.map(({ id }) => id),
  })
  // Fear is offered once a fight, so also mark those whom the GM unticked.
  for (const { combatant } of [...due, ...facing]) {
    if (combatant) combatant.stance.facedFear = true
  }

  for (const each of facing) testFear(each, source, rating, ctx.at(each.id))
}

export function testFear(tester: Fighter, source: Fighter, rating: number, ctx: Context): void {
  const modifiers = term(say('status.rated', { what: say('trait.fear'), rating }), -10 * (rating - 1), RULE)
  const test = { rule: RULE, characteristic: 'wp', tags: ['fear'], modifiers, other: source } as const
  const { passed, degrees } = rollTest(tester, { ...test, purpose: say('purpose.fear') }, ctx)
  if (passed) return

  const shock = (name: string): number =>
    ctx.roll({ name, rule: RULE, text: say('fear.shock'), dice: D100_DIE, by: tester }).total
  const from = invokes(tester, 'keeps-nerve', ctx)
    ? Math.min(shock('shock'), shock('second-shock'))
    : shock('shock')
  const value = ctx.sum(RULE, term(say('fear.degrees'), 10 * degrees, RULE), { from })
  afflict(tester, { id: 'shaken', value, until: untilFightEnds() }, ctx)
}
