import { z } from '../../../schema'
import { upTo } from '../../feature'
import { FACINGS, vehicleFrame } from '../../vehicles/schema'

export const MOUNTS = ['fixed', 'hull', 'turret', 'coaxial', 'sponson', 'pintle', 'port'] as const
/** Where the second family's hits land. Each has its own critical table. */
export const VEHICLE_PARTS = ['hull', 'motive', 'weapon', 'turret'] as const
export const VEHICLE_TRAITS = [
  'enclosed',
  'open-topped',
  'reinforced',
  'ramshackle',
  'tracked',
  'wheeled',
  'ponderous',
] as const

/** Its Structural Integrity is the stat block's Wounds. */
export const vehicleSchema = z.object({
  ...vehicleFrame,
  armour: z.record(z.enum(FACINGS), upTo(999)),
  /** Tactical Speed, in metres. */
  speed: upTo(999),
  manoeuvrability: z.int().min(-100).max(100),
  /** The names of the crew's posts, where they have any. */
  posts: z.array(z.string()).optional(),
})

/** What a weapon has only on a vehicle. */
export const mountFields = {
  mount: z.enum(MOUNTS).optional(),
  /** Who fires it: 0 is the driver, and the crew count from 1. If left out, any of them. */
  post: upTo(999).optional(),
}

export type Vehicle = z.infer<typeof vehicleSchema>
export type VehicleTraitId = (typeof VEHICLE_TRAITS)[number]
export type VehiclePart = (typeof VEHICLE_PARTS)[number]
