import { z } from '../schema'

/** A trait, talent or weapon quality. It has an id if the rules implement it; otherwise it is only shown. */
export const featureSchema = z.object({
  id: z.string().optional(),
  name: z.string().optional(),
  rating: z.int().min(0).max(100).optional(),
  text: z.string().optional(),
})

/** The fields that a creature has in every game. */
export const creatureFrame = {
  id: z.string().min(1),
  name: z.string().trim().min(1),
  faction: z.string(),
}

export const upTo = (max: number): z.ZodInt => z.int().min(0).max(max)
