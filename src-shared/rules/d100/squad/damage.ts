import { say } from '../../../locales/message'
import { sumOf, type Context } from '../../fight/context'
import { memoryOf } from '../../fight/fighter'
import { roundOf } from '../../fight/scene'
import type { Strike } from '../attack/strike'
import { hasQuality } from '../creature'
import type { Fighter } from '../game'
import { rollTest, skillTest, testTerms, type TestSpec } from '../test'
import { changeCohesion, cohesionOf, isInSquadMode, RULE, squadOf } from './pool'

const HEAVY_HIT = 10
const LOST_IN_ROUND = 'cohesion-lost'

/** What a hit does to Cohesion. `damage` is before armour and Toughness. */
export function shakeSquad({ target, weapon }: Strike, damage: number, ctx: Context): void {
  const { situation } = target
  if (!isInSquadMode(target) || cohesionOf(situation).value === 0) return
  const devastates = hasQuality(weapon, 'devastating')
  const snipes = hasQuality(weapon, 'accurate') && weapon.class === 'basic'
  if (damage >= HEAVY_HIT && (devastates || snipes || hasQuality(weapon, 'blast')))
    rally(target, ctx.at('cohesion'))
  if (devastates) changeCohesion(situation, -1, ctx)
}

function rally({ situation }: Fighter, ctx: Context): void {
  const [squad, round] = [squadOf(situation), roundOf(situation)]
  const [leader] = squad
  const memories = squad.flatMap((each) => memoryOf(each, LOST_IN_ROUND) ?? [])
  if (!leader || memories.some(({ store, key }) => store[key] === round)) return
  if (rollTest(leader, { ...bestTestOf(leader), purpose: say('squad.to-rally') }, ctx).passed) return
  for (const { store, key } of memories) store[key] = round
  changeCohesion(situation, -1, ctx)
}

function bestTestOf(leader: Fighter): TestSpec {
  const [command, fellowship] = [skillTest('command', RULE), { rule: RULE, characteristic: 'fel' } as const]
  return sumOf(testTerms(leader, command)) > sumOf(testTerms(leader, fellowship)) ? command : fellowship
}
