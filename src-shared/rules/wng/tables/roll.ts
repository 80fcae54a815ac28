import { say, type Text } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { required } from '../../fight/scene'
import type { RuleKey } from '../../fight/step'
import { sayWording, type Wording } from '../../tables/wording'
import type { Fighter } from '../game'

/** A total beyond either end takes the nearest row. */
export function rowAt<Row extends { max: number }>(rows: readonly Row[], total: number): Row {
  return required(rows.find(({ max }) => total <= max) ?? rows.at(-1), 'row')
}

/** The tens and the units. */
export function rollD66(by: Fighter, rule: RuleKey, text: Text, ctx: Context): [number, number] {
  const dice = { count: 2, sides: 6 }
  const { faces } = ctx.roll({ name: 'd66', rule, text, dice, look: 'd66', totals: null, by })
  return [faces?.[0] ?? 1, faces?.[1] ?? 1]
}

export function rollRow<Row extends { max: number }>(
  rows: readonly Row[],
  by: Fighter,
  text: Text,
  ctx: Context,
): { row: Row; result: number } {
  const [tens, units] = rollD66(by, 'wng.wrath-die', text, ctx)
  const result = 10 * tens + units
  return { row: rowAt(rows, result), result }
}

/** A result with its name to narrate. */
export function named(result: Text, { label }: { label: Wording }): Text {
  return say('wng.named-row', { result, name: sayWording(label) })
}
