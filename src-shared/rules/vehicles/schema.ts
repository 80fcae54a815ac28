import { idSchema, z } from '../../schema'
import { featureSchema, upTo } from '../feature'

export const SEATS = ['driver', 'crew', 'passenger'] as const
export const FACINGS = ['front', 'side', 'rear'] as const

/** What a vehicle's profile has in every game. Its name, size, Wounds and weapons are its stat block's. */
export const vehicleFrame = {
  /** Places besides the driver's. */
  crew: upTo(999),
  passengers: upTo(999),
  /** One with no id is only shown. */
  traits: z.array(featureSchema),
}

/** A combatant's place in a vehicle, which is another combatant. */
export const aboardSchema = z.object({
  vehicle: idSchema,
  seat: z.enum(SEATS),
  /** Which of the crew's posts, counted from 1. */
  post: z.int().min(1).optional(),
})

export type Facing = (typeof FACINGS)[number]
export type VehicleFrame = z.infer<z.ZodObject<typeof vehicleFrame>>
export type Aboard = z.infer<typeof aboardSchema>
