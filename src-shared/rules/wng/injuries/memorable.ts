import { say } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { now } from '../../fight/scene'
import { conditionsOf } from '../../fight/timer'
import { sayWording } from '../../tables/wording'
import { afflict } from '../afflict'
import type { Fighter } from '../game'
import { tableIn } from '../tables'
import { rowAt } from '../tables/roll'

/** Rolls a Memorable Injury. One that the victim bears already is recorded as its worse form. */
export function sufferMemorable(victim: Fighter, ctx: Context): void {
  const { total } = ctx.roll({
    name: 'memorable',
    rule: 'wng.injuries',
    text: say('wng.condition.memorable'),
    dice: { count: 1, sides: 6 },
    by: victim,
  })
  const { min: row, label, escalation } = rowAt(tableIn(victim.situation.options, 'memorableInjuries'), total)
  const isAgain = conditionsOf(victim).some((each) => each.id === 'memorable' && each.row === row)
  const name = sayWording(isAgain ? escalation : label)
  afflict(victim, { id: 'memorable', row, name, since: now(victim.situation.scene) }, ctx)
}
