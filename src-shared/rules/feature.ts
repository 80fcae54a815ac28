import { z } from '../schema'

/** A trait, talent or weapon quality. One that the engine knows has an id; any other is only shown. */
export const featureSchema = z.object({
  id: z.string().optional(),
  name: z.string().optional(),
  rating: z.int().min(0).max(100).optional(),
  text: z.string().optional(),
})

/** What a creature of any game has. */
export const creatureFrame = {
  id: z.string().min(1),
  name: z.string().trim().min(1),
  faction: z.string(),
}

export const upTo = (max: number): z.ZodInt => z.int().min(0).max(max)
