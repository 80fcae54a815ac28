import { idSchema, z } from '../../schema'
import type { Bonus } from '../abilities/schema'

export const timerSchema = z.discriminatedUnion('ends', [
  /** `turns` is how many of that combatant's turns have yet to begin. */
  z.object({ ends: z.enum(['turn-start', 'turn-end']), of: idSchema, turns: z.int().min(0) }),
  z.object({ ends: z.literal('round-end'), round: z.int() }),
  z.object({ ends: z.literal('time'), at: z.number() }),
  z.object({ ends: z.literal('fight-end') }),
  z.object({ ends: z.literal('cure') }),
])

export type Timer = z.infer<typeof timerSchema>

export const DURATION_KINDS = ['round', 'next-turn', 'minute', 'hour', 'fight', 'cure'] as const

/** How long something is to last, as the GM chooses it. `length` counts rounds, minutes or hours. */
export const durationSchema = z.object({ span: z.enum(DURATION_KINDS), length: z.int().min(1) })

export type Duration = z.infer<typeof durationSchema>

export interface Timed {
  id: string
  until: Timer
  bonus?: Bonus
}
