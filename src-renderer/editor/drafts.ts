import { defineStore } from 'pinia'
import { computed, shallowReactive, watch, type WritableComputedRef } from 'vue'
import type { StoredDraft } from '@shared/draft'
import { say } from '@shared/locales/message'
import { reasonFor } from '@shared/refusal'
import { useNotices } from '../app/notices'
import { call } from '../bridge'
import { useCampaign } from '../campaign/campaign'
import { newId } from '../ids'
import type { Edits } from './edits'

/** Its `edits` outlast a look at another screen, but are not stored. */
export type Draft = StoredDraft & { edits?: Edits }

/** The folder of the campaign whose Party it is, or null for the Bestiary. */
type Place = string | null

const WRITE_EVERY_MS = 300

/** The open drafts, each kept in a file until it ends. */
const useDrafts = defineStore('drafts', () => {
  const [campaign, notices] = [useCampaign(), useNotices()]
  /** A place that is not in it has not been looked at yet. */
  const open = shallowReactive(new Map<Place, Draft | undefined>())
  const fileNames = new Map<Place, string>()
  const unwritten = new Set<Place>()
  let timer: number | undefined

  async function load(place: Place): Promise<void> {
    if (open.has(place)) return
    open.set(place, undefined)
    const { found, problems } = await call('drafts:read', { campaign: place })
    if (problems[0]) notices.show({ text: problems[0], tone: 'warning' })
    // The GM may have begun another meanwhile. This one then waits in its file.
    if (!found || open.get(place) || fileNames.has(place)) return
    fileNames.set(place, found.name)
    open.set(place, found.draft)
  }

  function set(place: Place, draft: Draft | undefined): void {
    if (draft === open.get(place)) return
    open.set(place, draft)
    unwritten.add(place)
    campaign.drafts.add(writeAll)
    if (draft) timer ??= window.setTimeout(writeAll, WRITE_EVERY_MS)
    else void writeAll()
  }

  /** What fails is tried again with the next edit, and on closing. */
  async function writeAll(): Promise<void> {
    clearTimeout(timer)
    timer = undefined
    await Promise.all([...unwritten].map(write)).catch((error: unknown) =>
      notices.show({ text: say('draft.not-kept', { cause: reasonFor(error) }), tone: 'harm' }),
    )
    if (unwritten.size === 0) campaign.drafts.delete(writeAll)
  }

  async function write(place: Place): Promise<void> {
    const [draft, name] = [open.get(place), fileNames.get(place) ?? newId()]
    fileNames.set(place, name)
    const stored = draft ? { ...draft, edits: undefined } : null
    await call('drafts:write', { campaign: place, name, draft: stored })
    if (open.get(place) === draft) unwritten.delete(place)
  }

  // A campaign that is saved elsewhere gets a new folder, and takes its draft along.
  campaign.$onAction(({ name, after }) => {
    const from = campaign.history?.folder
    if (name !== 'saveElsewhere' || !from) return
    after((moved) => {
      if (!moved) return
      set(moved.folder, open.get(from))
      set(from, undefined)
    })
  })

  return { open, load, set }
})

/** The draft of one place. It is reopened from its file, and setting it to undefined ends it. */
export function useDraft(place: () => Place | undefined): WritableComputedRef<Draft | undefined> {
  const drafts = useDrafts()
  watch(place, (now) => now !== undefined && drafts.load(now), { immediate: true })
  return computed({
    get() {
      const now = place()
      return now === undefined ? undefined : drafts.open.get(now)
    },
    set(draft) {
      const now = place()
      if (now !== undefined) drafts.set(now, draft)
    },
  })
}
