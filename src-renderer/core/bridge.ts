import type { Bridge, Channel, IpcResult, ReplyOf, RequestOf } from '@shared/ipc'
import { Refusal } from '@shared/refusal'

declare global {
  interface Window {
    muster: Bridge
  }
}

/** Sends a request to main. Throws a `Refusal` if main refuses it. */
export async function call<C extends Channel>(channel: C, request: RequestOf<C>): Promise<ReplyOf<C>> {
  return unwrap(await window.muster.call(channel, request))
}

export function unwrap<Value>(outcome: IpcResult<Value>): Value {
  if ('reason' in outcome) throw new Refusal(outcome.reason)
  return outcome.value
}
