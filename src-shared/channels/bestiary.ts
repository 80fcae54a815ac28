import { layoutSchema, type Layout } from '../bestiary/import/sheets/layout'
import { packSchema, type Pack } from '../bestiary/pack'
import { LIMITS } from '../limits'
import { fileNameSchema } from '../preferences'
import { z } from '../schema'
import { channel, nothing } from './channel'

/** What an import has read, with the layout of each spreadsheet in it. */
export interface Preview {
  pack: Pack
  layouts: Layout[]
}

export const BESTIARY_CHANNELS = {
  'packs:list': channel<{ file: string; stamp: string }[]>()(nothing),
  'packs:read': channel<Pack>()(z.object({ file: fileNameSchema })),
  /** Replies with the name of its file. */
  'packs:save': channel<string>()(packSchema),
  'packs:trash': channel<null>()(z.object({ file: fileNameSchema })),

  // An import stores nothing, and replies null if it is cancelled.
  'import:pick': channel<Preview | null>()(z.enum(['files', 'folder'])),
  'import:paste': channel<Preview | null>()(
    z.object({ name: z.string().min(1), text: z.string().max(LIMITS.fileMegabytes * 2 ** 20) }),
  ),
  /** Only the preload can send this one. */
  'import:dropped': channel<Preview | null>()(z.array(z.string().min(1)).min(1)),
  /** Reads the last source once more, with its columns as the GM has set them. */
  'import:again': channel<Preview | null>()(z.array(layoutSchema)),
  'import:progress': channel<number>()(nothing),
  'import:cancel': channel<null>()(nothing),
}
