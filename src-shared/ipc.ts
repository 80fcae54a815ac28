import { APP_CHANNELS } from './channels/app'
import { BESTIARY_CHANNELS, type Preview } from './channels/bestiary'
import { CAMPAIGN_CHANNELS } from './channels/campaigns'
import { DRAFT_CHANNELS } from './channels/drafts'
import { MAP_CHANNELS } from './channels/maps'
import { OPENED_CHANNELS } from './channels/opened'
import { PLAYER_VIEW_CHANNELS } from './channels/player-view'
import { SHEET_CHANNELS } from './channels/sheets'
import type { CommandId } from './commands'
import type { Message } from './locales/message'
import type { z } from './schema'

/** Everything that a window can ask of main. A page can name no path. */
export const CHANNELS = {
  ...APP_CHANNELS,
  ...CAMPAIGN_CHANNELS,
  ...BESTIARY_CHANNELS,
  ...DRAFT_CHANNELS,
  ...MAP_CHANNELS,
  ...OPENED_CHANNELS,
  ...PLAYER_VIEW_CHANNELS,
  ...SHEET_CHANNELS,
}

export type Channel = keyof typeof CHANNELS
export type RequestOf<C extends Channel> = z.infer<(typeof CHANNELS)[C]['request']>
export type ReplyOf<C extends Channel> = Required<(typeof CHANNELS)[C]>['reply']

/** Errors are returned as values, since IPC keeps only the message of a thrown one. */
export type IpcResult<Value> = { value: Value } | { reason: Message }

/** What the preload gives a page. */
export interface Bridge {
  call<C extends Channel>(channel: C, request: RequestOf<C>): Promise<IpcResult<ReplyOf<C>>>
  /** Calls `campaigns:append`. The change is JSON, which crosses into the preload far quicker than an object. */
  append(folder: string, change: string): Promise<IpcResult<ReplyOf<'campaigns:append'>>>
  /** Listens for commands picked from the native menu. */
  onCommand(listener: (id: CommandId) => void): void
  /** Takes the `File`s of a drop. */
  importDropped(files: object[]): Promise<IpcResult<Preview | null>>
}
