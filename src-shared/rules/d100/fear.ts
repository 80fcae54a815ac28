import { say } from '../../locales/message'
import { term, type Context } from '../fight/context'
import { chooseSome } from '../fight/fighter'
import { enemiesOf, othersOf } from '../fight/sides'
import { conditionsOf } from '../fight/timer'
import { highestStanding } from './abilities/creature/standing'
import { isImmune } from './conditions/active'
import type { Fighter } from './game'
import { rollShock } from './tables/shock'
import { rollTest } from './test'

const RULE = 'd100.fear'
const WORST = 4

export function fearRating(fighter: Fighter): number {
  const gained = conditionsOf(fighter).map(({ id, value = 0 }) => (id === 'fearsome' ? value : 0))
  return Math.max(highestStanding(fighter, 'fearsome', 'rating'), ...gained)
}

function worstFaced({ combatant }: Fighter): number {
  return combatant?.stance.worstFear ?? (combatant?.stance.facedFear ? WORST : 0)
}

/** The enemies of `source` who have faced no Fear this high in this fight. */
export function yetToTestFear(source: Fighter, rating = Math.min(WORST, fearRating(source))): Fighter[] {
  return enemiesOf(source).filter((each) => worstFaced(each) < rating && !isImmune(each, 'fear'))
}

export function causeFear(source: Fighter, ctx: Context): void {
  const initial = Math.min(WORST, Math.max(1, fearRating(source)))
  const rating = ctx.number({ name: 'rating', text: say('trait.fear'), initial, min: 1, max: WORST })
  const due = yetToTestFear(source, rating)
  const able = othersOf(source).filter((each) => !isImmune(each, 'fear'))
  const facing = chooseSome(able, ctx, {
    name: 'who',
    text: say('common.who'),
    initial: due.map(({ id }) => id),
  })
  // Fear is offered once a fight, so also mark those whom the GM unticked.
  for (const each of [...due, ...facing]) {
    const worstFear = Math.max(rating, worstFaced(each))
    if (each.combatant) Object.assign(each.combatant.stance, { facedFear: true, worstFear })
  }

  for (const each of enemiesOf(source).filter((enemy) => isImmune(enemy, 'fear')))
    ctx.tell(RULE, say('fear.immune', { who: each.name }), 'good')

  for (const each of facing) testFear(each, source, rating, ctx.at(each.id))
}

export function testFear(tester: Fighter, source: Fighter, rating: number, ctx: Context): void {
  const modifiers = term(say('status.rated', { what: say('trait.fear'), rating }), -10 * (rating - 1), RULE)
  const test = { rule: RULE, characteristic: 'wp', tags: ['fear'], modifiers, other: source } as const
  const { passed, degrees } = rollTest(tester, { ...test, purpose: say('purpose.fear') }, ctx)
  if (!passed) rollShock(tester, degrees, ctx)
}
