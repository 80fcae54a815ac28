import { z } from '../../../schema'
import { upTo } from '../../feature'
import { vehicleFrame } from '../../vehicles/schema'

export const RARITIES = ['common', 'uncommon', 'rare', 'very-rare', 'unique'] as const
export const VEHICLE_TRAITS = [
  'all-terrain',
  'amphibious',
  'bike',
  'flyer',
  'gun-ports',
  'gyro-stabilised',
  'hover',
  'open-topped',
  'reliable',
  'sealed',
  'turbo-boost',
  'walker',
] as const

/** Its Speed, Resilience and Wounds are the stat block's. */
export const vehicleSchema = z.object({
  ...vehicleFrame,
  manoeuvrability: upTo(99),
  rarity: z.enum(RARITIES),
})

/** What a weapon has only on a vehicle. */
export const mountFields = {
  twin: z.boolean().optional(),
  /** Passengers fire it, through a gun port. */
  port: z.boolean().optional(),
}

export type Vehicle = z.infer<typeof vehicleSchema>
