import { idSchema, z } from '../schema'

/** What `campaign.json` holds beside its stamp and its sum. */
export const checkpointSchema = z.object({
  head: idSchema,
  covered: z.record(z.string(), z.int().min(0)),
  /** Tables by kind, which are checked once they have been migrated. */
  records: z.record(z.string(), z.unknown()),
  /** Each finished fight's records, compressed. Format 1 has none. */
  finished: z.record(idSchema, z.string()).optional(),
})
