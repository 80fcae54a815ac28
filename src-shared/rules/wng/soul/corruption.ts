import { say } from '../../../locales/message'
import { sumOf, term, type Context } from '../../fight/context'
import { isAlive, isOut } from '../bodies/body'
import type { Fighter } from '../game'
import { movePool, moveWrath } from '../pools'
import { flatDn, rollTest, type Test } from '../test'
import { convictionOf } from '../values'

const RULE = 'wng.corruption'
const POINTS_A_LEVEL = 5
const HIGHEST_LEVEL = 4
const LOST_AT = 26

export function corruptionLevel({ state: { corruption = 0 } }: Fighter): number {
  return Math.min(HIGHEST_LEVEL, Math.max(0, Math.ceil(corruption / POINTS_A_LEVEL) - 1))
}

function convictionTest(tester: Fighter, dn: Test['dn'], what: 'corruption' | 'mutation'): Test {
  return {
    rule: RULE,
    of: ['conviction'],
    text: say('status.gains', { who: tester.name, what: say(`wng-soul.${what}-test`) }),
    pool: [{ label: say('wng-test.conviction'), value: convictionOf(tester.creature) }],
    dn,
  }
}

/** True on a pass. `gains` is false where the cause has a price of its own for failing. */
export function testCorruption(tester: Fighter, dn: number, ctx: Context, gains = true): boolean {
  if (isOut(tester)) return true
  const terms = [...flatDn(dn), ...term(say('wng-soul.level'), corruptionLevel(tester), RULE)]
  const question = {
    name: 'steels',
    rule: RULE,
    text: say('wng-soul.steels'),
    initial: false,
    rare: true,
  } as const
  if (tester.state.wrath > 0 && sumOf(terms) > 1 && ctx.flag(question)) {
    moveWrath(tester, -1, ctx)
    terms.push(...term(say('wng.pool.wrath'), -1, RULE))
  }
  const { passed, needed, icons, complication } = rollTest(
    tester,
    { ...convictionTest(tester, terms, 'corruption'), easedBySix: 2 },
    ctx,
  )
  if (passed) ctx.report(RULE, say('wng.stands-firm', { who: tester.name }), 'plain')
  if (!passed && tester.player) movePool(tester.situation, 'ruin', 1, ctx)
  if (!passed && gains) gainCorruption(tester, (needed - icons) * (complication ? 2 : 1), ctx)
  return passed
}

export function gainCorruption(victim: Fighter, points: number, ctx: Context): void {
  if (!isAlive(victim)) return
  const { state, name: who } = victim
  const [from, level] = [state.corruption ?? 0, corruptionLevel(victim)]
  const to = (state.corruption = from + points)
  ctx.report(RULE, say('fight.gauge', { who, gauge: say('wng-soul.corruption'), from, to }))
  if (!victim.player || isOut(victim)) return
  if (to >= LOST_AT) return ctx.report(RULE, say('wng-soul.lost', { who }))

  for (let reached = level + 1; reached <= corruptionLevel(victim); reached++) {
    const dn = [...flatDn(3), ...term(say('wng-soul.level'), reached, RULE)]
    if (!rollTest(victim, convictionTest(victim, dn, 'mutation'), ctx.at('mutation', reached)).passed)
      ctx.report(RULE, say('wng-soul.mutates', { who }))
  }
}
