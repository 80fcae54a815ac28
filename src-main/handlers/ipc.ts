import type { IpcMainInvokeEvent, WebContents } from 'electron'
import { CAMPAIGN_CHANNELS } from '@shared/channels/campaigns'
import { CHANNELS, type Channel, type IpcResult, type ReplyOf, type RequestOf } from '@shared/ipc'
import { isKeyOf } from '@shared/lists'
import { say } from '@shared/locales/message'
import { reasonFor, Refusal } from '@shared/refusal'
import { faultIn } from '@shared/schema'
import { isOwnPage } from '../windows/protocol'

export type Handlers = {
  [C in Channel]: (request: RequestOf<C>, sender: WebContents) => ReplyOf<C> | Promise<ReplyOf<C>>
}

export type HandlersOf<Channels> = Pick<Handlers, keyof Channels & Channel>

export type IpcListener = (
  event: IpcMainInvokeEvent,
  channel: string,
  request: unknown,
) => Promise<IpcResult<unknown>>

/** The only IPC entry point. Checks each request's sender, and its data against the channel's schema. */
export function ipcListener(handlers: Handlers, gm: WebContents): IpcListener {
  async function answer<C extends Channel>(
    channel: C,
    request: unknown,
    sender: WebContents,
  ): Promise<unknown> {
    const parsed = CHANNELS[channel].request.safeParse(request)
    if (!parsed.success)
      throw new Refusal(say('error.bad-request', { what: `${channel} ${faultIn(parsed.error)}` }))
    return handlers[channel](parsed.data as RequestOf<C>, sender)
  }

  return async (event, channel, request) => {
    try {
      const mayAsk = event.sender === gm || !isKeyOf(CAMPAIGN_CHANNELS, channel)
      if (!isOwnPage(event.senderFrame?.url) || !mayAsk || !isKeyOf(CHANNELS, channel)) {
        throw new Refusal(say('error.bad-request', { what: String(channel) }))
      }
      return { value: await answer(channel, request, event.sender) }
    } catch (error) {
      if (!(error instanceof Refusal)) console.error(error)
      return { reason: reasonFor(error) }
    }
  }
}
