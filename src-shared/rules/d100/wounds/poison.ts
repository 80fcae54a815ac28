import { say } from '../../../locales/message'
import { formula } from '../../dice/formula'
import { term, type Context } from '../../fight/context'
import type { Fighter } from '../game'
import { rollTest, type Tag } from '../test'
import { takeDamage } from './harm'

interface Dose {
  /** The damage that the hit dealt. */
  amount: number
  rating?: number
  /** What the test is against. With no tags, an immunity to poison does not help. */
  tags?: Tag[]
}

/** The Toxic quality: a Toughness test, or 1d10 past armour and Toughness. */
export function poison(victim: Fighter, { amount, rating = 0, tags = ['poison'] }: Dose, ctx: Context): void {
  const [rule, text] = ['d100.qualities', say('quality.toxic')] as const
  const penalty = victim.situation.options.family === 'first' ? -5 * amount : -10 * rating
  const modifiers = term(text, penalty, rule)
  const purpose = say('purpose.resist', { quality: text })
  if (rollTest(victim, { rule, characteristic: 't', tags, modifiers, purpose }, ctx).passed) return
  const { total } = ctx.roll({ name: 'damage', rule, text, dice: formula('1d10'), by: victim })
  takeDamage(victim, { amount: total }, ctx)
}
