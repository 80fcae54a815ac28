import { say } from '../../../locales/message'
import type { Context } from '../context'
import { SECONDS } from '../scene'

const UNITS = ['minute', 'hour', 'day', 'week'] as const

/** How many seconds the GM lets pass between fights. */
export function chooseDowntime(ctx: Context): number {
  const amount = ctx.number({ name: 'amount', text: say('time.amount'), initial: 1, min: 1, max: 999 })
  const options = UNITS.map((value) => ({ value, text: say(`unit.${value}`) }))
  return amount * SECONDS[ctx.one({ name: 'unit', text: '', initial: 'day', options })]
}
