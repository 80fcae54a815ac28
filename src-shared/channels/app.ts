import { COMMAND_IDS } from '../commands'
import type { Language } from '../locales/languages'
import { preferencesSchema, type Preferences } from '../preferences'
import { z } from '../schema'
import { channel, nothing } from './channel'

export const APP_CHANNELS = {
  'preferences:read': channel<{ preferences: Preferences; systemLanguage: Language }>()(nothing),
  'preferences:write': channel<null>()(preferencesSchema),

  /** The commands that the native menu should offer. */
  'menu:enable': channel<null>()(z.array(z.enum(COMMAND_IDS))),

  // These open a dialog, and reply null if the GM cancels it.
  'json:open': channel<{ file: string; value: unknown } | null>()(nothing),
  'json:save': channel<string | null>()(z.object({ name: z.string(), value: z.unknown() })),
  'csv:save': channel<string | null>()(z.object({ name: z.string(), text: z.string() })),
  'markdown:save': channel<string | null>()(z.object({ name: z.string(), text: z.string() })),
}
