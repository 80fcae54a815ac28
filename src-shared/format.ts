import { MIGRATIONS } from './campaign/migrations'
import { say } from './locales/message'
import { Refusal } from './refusal'
import { z } from './schema'

export const PACK_FORMAT = 1

export type FileKind = 'campaign' | 'journal' | 'pack'

/** Each migration makes a new format of campaigns. */
export function currentFormat(kind: FileKind): number {
  return kind === 'pack' ? PACK_FORMAT : 1 + MIGRATIONS.length
}

export function stamp<Kind extends FileKind>(muster: Kind): { muster: Kind; format: number } {
  return { muster, format: currentFormat(muster) }
}

const stampSchema = z.object({ muster: z.string(), format: z.int().min(1) })

/** Undefined for anything else. A newer format is refused, so that it is never written to. */
export function formatOf(value: unknown, kind: FileKind, file: string): number | undefined {
  const { data } = stampSchema.safeParse(value)
  if (data?.muster !== kind) return undefined
  if (data.format > currentFormat(kind)) throw new Refusal(say('file.newer', { file, format: data.format }))
  return data.format
}

export function isStamped(value: unknown, kind: FileKind, file: string): boolean {
  return formatOf(value, kind, file) !== undefined
}
