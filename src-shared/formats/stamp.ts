import { MIGRATIONS } from './migrations'
import { say } from '../locales/message'
import { Refusal } from '../refusal'
import { z } from '../schema'

export type FileKind = 'campaign' | 'journal' | 'pack' | 'draft'

/** Data that is intact but not understood, so a newer Muster wrote it. It is never repaired or overwritten. */
export class NewerData extends Refusal {}

/** One number serves every kind of file. Each migration raises it. */
export function currentFormat(): number {
  return 1 + MIGRATIONS.length
}

export function stamp<Kind extends FileKind>(muster: Kind): { muster: Kind; format: number } {
  return { muster, format: currentFormat() }
}

const stampSchema = z.object({ muster: z.string(), format: z.int().min(1) })

/** The format in a file's stamp, or undefined if it is no stamp of this kind. Throws for a newer format. */
export function formatOf(value: unknown, kind: FileKind, file: string): number | undefined {
  const { data } = stampSchema.safeParse(value)
  if (data?.muster !== kind) return undefined
  if (data.format > currentFormat()) throw new NewerData(say('file.newer', { file, format: data.format }))
  return data.format
}
