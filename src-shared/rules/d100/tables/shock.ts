import builtIn from '../../../../resources/tables/d100-shock.json'
import { lazy } from '../../../lazy'
import { tableOf } from '../../../lists'
import { say } from '../../../locales/message'
import { term, type Context } from '../../fight/context'
import { invokes } from '../conditions/active'
import { familyOf } from '../family'
import type { Fighter } from '../game'
import type { Options } from '../options'
import { D100_DIE } from '../test'
import { applyRow, rowAt, rowsSchema, type Row } from './rows'

const RULE = 'd100.fear'
const TABLES = tableOf(['first', 'second'] as const, (family) =>
  lazy(() => rowsSchema.parse(builtIn[family])),
)

export function shockTableOf({ shockTable, shock, family }: Options): Row[] {
  return shockTable ?? TABLES[shock === 'family' ? family : shock]()
}

/** `degrees` are those of the failed Fear test. */
export function rollShock(victim: Fighter, degrees: number, ctx: Context): void {
  const roll = (name: string): number =>
    ctx.roll({ name, rule: RULE, text: say('fear.shock-roll'), dice: D100_DIE, by: victim }).total
  const from = invokes(victim, 'keeps-nerve', ctx)
    ? Math.min(roll('shock'), roll('second-shock'))
    : roll('shock')
  const beyond = Math.max(0, degrees - familyOf(victim).bareDegrees)
  const total = ctx.sum(RULE, term(say('fear.degrees'), 10 * beyond, RULE), { from })
  applyRow(rowAt(shockTableOf(victim.situation.options), total), victim, RULE, ctx.at('row'))
}
