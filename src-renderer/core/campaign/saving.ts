import { computed, shallowReactive, shallowRef, type ComputedRef, type ShallowRef } from 'vue'
import type { Change } from '@shared/campaign/change'
import type { SaveReply } from '@shared/channels/campaigns'
import type { Message } from '@shared/locales/message'
import { call, unwrap } from '../bridge'

const RETRY_MS = 2_000

export interface Saving {
  status: ComputedRef<'saved' | 'saving' | 'failed'>
  /** Why main is holding changes that are not on disk. */
  unsaved: ShallowRef<Message | null>
  /** Functions that each commit some text that is still being typed, and then remove themselves from the set. */
  drafts: Set<() => unknown>
  /** `refused` runs while the status still says Saving. */
  send(folder: string, change: Change, refused: (error: unknown) => Promise<void>): void
  acknowledge(folder: string, reply: SaveReply): void
  /** Resolves once main has answered for everything that the GM has done. */
  settled(): Promise<void>
}

/** Sends changes to main, tracks their status, and retries failed saves. `onSynced` must reopen the campaign. */
export function startSaving(onSynced: (folder: string) => void): Saving {
  const unsaved = shallowRef<Message | null>(null)
  const drafts = shallowReactive(new Set<() => unknown>())
  const inFlight = shallowReactive(new Set<Promise<void>>())
  const status = computed(() =>
    unsaved.value ? 'failed' : inFlight.size + drafts.size > 0 ? 'saving' : 'saved',
  )
  let retry: number | undefined

  function acknowledge(folder: string, reply: SaveReply): void {
    // After a sync, main holds changes only until the campaign is reopened, which is not a failure.
    unsaved.value = reply.synced ? null : reply.unsaved
    clearTimeout(retry)
    if (reply.synced) return onSynced(folder)
    if (!reply.unsaved) return
    retry = window.setTimeout(async () => {
      const again = await call('campaigns:retry', { folder }).catch(() => reply)
      if (unsaved.value) acknowledge(folder, again)
    }, RETRY_MS)
  }

  function send(folder: string, change: Change, refused: (error: unknown) => Promise<void>): void {
    const sending = window.muster
      .append(folder, JSON.stringify(change))
      .then(unwrap)
      .then((reply) => acknowledge(folder, reply), refused)
      .finally(() => inFlight.delete(sending))
    inFlight.add(sending)
  }

  async function settled(): Promise<void> {
    await Promise.all([...drafts].map((commit) => commit()))
    await Promise.allSettled(inFlight)
  }

  return { status, unsaved, drafts, send, acknowledge, settled }
}

/** Runs `finish` each time main wants to close the window. It loops, since the GM may cancel the closing. */
export async function beforeClosing(finish: () => Promise<void>): Promise<never> {
  for (;;) {
    await call('window:until-closing', undefined)
    // Some fields commit only on blur.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
    await finish().catch(console.error)
  }
}
