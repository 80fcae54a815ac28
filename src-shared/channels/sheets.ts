import { LANGUAGES } from '../locales/catalogues'
import { PAPERS } from '../preferences'
import type { AnyTable } from '../rules/games'
import { z } from '../schema'
import { channel, nothing } from './channel'
import { PLAYER_VIEW_CHANNELS } from './player-view'

const sheetJobSchema = z.object({
  language: z.enum(LANGUAGES),
  paper: z.enum(PAPERS),
  campaign: z.string(),
  title: z.string(),
  /** Main only hands it on to the sheet's window. */
  table: z.custom<AnyTable>((value) => typeof value === 'object' && value !== null),
})

export type SheetJob = z.infer<typeof sheetJobSchema>

export const SHEET_CHANNELS = {
  ...PLAYER_VIEW_CHANNELS,
  /** Replies null if the GM cancels its dialog. */
  'sheet:save': channel<string | null>()(sheetJobSchema),

  'sheet:job': channel<SheetJob>()(nothing),
  'sheet:ready': channel<null>()(z.object({ failure: z.string().nullable() })),
}
