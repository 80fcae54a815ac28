import { say } from './locales/message'
import { Refusal } from './refusal'
import { z } from './schema'

/** The format of every file that Muster writes. */
export const FORMAT = 1

export type FileKind = 'campaign' | 'journal' | 'pack'

export function stamp<Kind extends FileKind>(muster: Kind): { muster: Kind; format: number } {
  return { muster, format: FORMAT }
}

const stampSchema = z.object({ muster: z.string(), format: z.int().min(1) })

/** False for anything else. A newer format is refused, so that it is never written to. */
export function isStamped(value: unknown, kind: FileKind, file: string): boolean {
  const { data } = stampSchema.safeParse(value)
  if (data?.muster !== kind) return false
  if (data.format > FORMAT) throw new Refusal(say('file.newer', { file, format: data.format }))
  return true
}
