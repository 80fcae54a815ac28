import { z } from '../../../schema'
import { amountSchema, effectSchema } from '../../abilities/schema'
import { upTo } from '../../feature'

/** `asked` is for a power whose DN only the GM's book has. */
export const DN_SOURCES = ['fixed', 'defence', 'willpower', 'asked'] as const

/** `targets` is a multi-target power. `blast` is centred on a target, and `around` on the psyker. */
export const REACHES = ['target', 'targets', 'line', 'blast', 'around', 'self'] as const

/** What potency can buy. `potency.ts` has what each does. */
export const BOOSTS = [
  'mortal',
  'wounds',
  'shock',
  'ed',
  'dn',
  'strength',
  'defence',
  'resilience',
  'range',
  'radius',
  'strain',
  'as-mortal',
  'quick',
  'shared',
] as const

const potencySchema = z.object({
  raises: z.enum(BOOSTS),
  /** In shifts. */
  cost: z.int().min(1).max(99),
  /** 1 if left out. */
  by: z.int().min(1).max(999).optional(),
  once: z.boolean().optional(),
})

/** What a power holds beside the DN, range and damage that it shares with a weapon. */
export const powerSchema = z.object({
  dnFrom: z.enum(DN_SOURCES),
  reach: z.enum(REACHES),
  /** In metres. */
  radius: upTo(9_999).optional(),
  /** It takes a Full-Round Action. */
  full: z.boolean().optional(),
  sustained: z.boolean().optional(),
  /** They befall each target, after any damage. Its opponent is the psyker. */
  effects: z.array(effectSchema),
  /** While it is sustained, its damage is dealt again as each of the psyker's turns starts. */
  repeats: z.boolean().optional(),
  /** The psyker's Shock for sustaining it. */
  strain: z.object({ shock: amountSchema, per: z.enum(['round', 'minute']) }).optional(),
  potency: z.array(potencySchema),
})

export type Potency = z.infer<typeof potencySchema>
export type PowerRules = z.infer<typeof powerSchema>
