import { say, type Text } from '../../../locales/message'
import { BY_HAND } from '../../fight/by-hand'
import type { Context } from '../../fight/context'
import type { Term } from '../../fight/step'

/** A field in which the GM adds what Muster does not know of. */
export function askByHand(name: string, text: Text, ctx: Context): Term[] {
  const value = ctx.at(BY_HAND).number({ name, text, initial: 0, min: -99, max: 99, rare: true })
  return value === 0 ? [] : [{ label: say('by-hand.term'), value }]
}
