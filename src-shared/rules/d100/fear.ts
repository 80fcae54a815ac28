import { say } from '../../locales/message'
import { term, type Context } from '../fight/context'
import { chooseSome, memoryOf } from '../fight/fighter'
import { enemiesOf, othersOf } from '../fight/sides'
import { isGroup } from './bodies/body'
import { isImmune } from './conditions/active'
import type { Fighter } from './game'
import { fearRating } from './mind/fear-rating'
import { isSquadToTest, knowsNoFear, SQUAD_FACED } from './squad/dread'
import { changeCohesion, squadOf } from './squad/pool'
import { rollShock } from './tables/shock'
import { rollTest, type TestResult } from './test'

const RULE = 'd100.fear'
const WORST = 4

function canFear(fighter: Fighter): boolean {
  return !knowsNoFear(fighter) && !isImmune(fighter, 'fear')
}

function worstFaced({ combatant }: Fighter): number {
  return combatant?.stance.worstFear ?? (combatant?.stance.facedFear ? WORST : 0)
}

/** The enemies of `source` who have faced no Fear this high in this fight. */
export function yetToTestFear(source: Fighter, rating = Math.min(WORST, fearRating(source))): Fighter[] {
  return enemiesOf(source).filter((each) => worstFaced(each) < rating && canFear(each))
}

export function causeFear(source: Fighter, ctx: Context): void {
  const initial = Math.min(WORST, Math.max(1, fearRating(source)))
  const rating = ctx.number({ name: 'rating', text: say('trait.fear'), initial, min: 1, max: WORST })
  const due = yetToTestFear(source, rating)
  const able = othersOf(source).filter(canFear)
  const facing = chooseSome(able, ctx, {
    name: 'facing',
    text: say('common.who'),
    initial: due.map(({ id }) => id),
  })
  // Fear is offered once a fight, so also mark those whom the GM unticked.
  for (const each of [...due, ...facing]) {
    const worstFear = Math.max(rating, worstFaced(each))
    if (each.combatant) Object.assign(each.combatant.stance, { facedFear: true, worstFear })
  }

  for (const each of enemiesOf(source).filter((enemy) => !canFear(enemy) && !knowsNoFear(enemy)))
    ctx.tell(RULE, say('fear.immune', { who: each.name }), 'good')
  if (enemiesOf(source).some(knowsNoFear))
    ctx.tell('d100.cohesion', say('fear.marines', { horde: isGroup(source) ? 'yes' : 'no' }))

  for (const each of facing) testFear(each, source, rating, ctx.at(each.id))
  if (isSquadToTest(source)) testSquad(source, rating + Number(isGroup(source)), ctx.at('squad'))
}

/** The leader tests for all who are in Squad Mode, and a failure costs Cohesion. */
function testSquad(source: Fighter, rating: number, ctx: Context): void {
  const [leader] = squadOf(source.situation)
  const faced = memoryOf(source, SQUAD_FACED)
  if (faced) faced.store[faced.key] = true
  if (leader && !rollFear(leader, source, rating, ctx).passed) changeCohesion(source.situation, -rating, ctx)
}

export function testFear(tester: Fighter, source: Fighter, rating: number, ctx: Context): void {
  if (knowsNoFear(tester)) return ctx.tell('d100.cohesion', say('fear.immune', { who: tester.name }), 'good')
  const { passed, degrees } = rollFear(tester, source, rating, ctx)
  if (!passed) rollShock(tester, degrees, ctx)
}

function rollFear(tester: Fighter, source: Fighter, rating: number, ctx: Context): TestResult {
  const modifiers = term(say('status.rated', { what: say('trait.fear'), rating }), -10 * (rating - 1), RULE)
  const test = { rule: RULE, characteristic: 'wp', tags: ['fear'], modifiers, other: source } as const
  return rollTest(tester, { ...test, purpose: say('purpose.fear') }, ctx)
}
