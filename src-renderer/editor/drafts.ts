import { defineStore } from 'pinia'
import { computed, nextTick, shallowReactive, watch, type WritableComputedRef } from 'vue'
import type { LibraryAbility } from '@shared/bestiary/library'
import type { StoredDraft } from '@shared/draft'
import { say } from '@shared/locales/message'
import { reasonFor } from '@shared/refusal'
import { useNotices } from '../core/notices'
import { call } from '../core/bridge'
import { useCampaign } from '../core/campaign/campaign'
import { newId } from '../core/ids'
import type { EditStacks } from './edits'

/** `edits` outlasts a visit to another screen, but is not written to the draft's file. */
export type FormDraft = StoredDraft & { edits?: EditStacks }

/** What a form hands over on Save. `shared` are the abilities that the GM has applied to every namesake. */
export type SavedForm = Pick<StoredDraft, 'id' | 'player' | 'creature'> & { shared: LibraryAbility[] }

/** Which form: the Bestiary's (no campaign), a campaign's Party's, or that of one of its encounters. */
interface FormPlace {
  campaign: string | null
  encounter?: string
}

const keyOf = ({ campaign, encounter }: FormPlace): string => JSON.stringify({ campaign, encounter })
const placeOf = (key: string): FormPlace => JSON.parse(key) as FormPlace

const WRITE_EVERY_MS = 300

/** The open drafts by `keyOf` their place. Each is kept in a file until it is saved or cancelled. */
const useDrafts = defineStore('drafts', () => {
  const [campaign, notices] = [useCampaign(), useNotices()]
  /** A missing key means that the place's files have not been read yet. */
  const open = shallowReactive(new Map<string, FormDraft | undefined>())
  const fileNames = new Map<string, string>()
  const unwritten = new Set<string>()
  let timer: number | undefined

  async function load(key: string): Promise<void> {
    if (open.has(key)) return
    open.set(key, undefined)
    const { found, problems } = await call('drafts:read', placeOf(key))
    if (problems[0]) notices.show({ text: problems[0], tone: 'warning' })
    // If the GM has begun another draft meanwhile, the one that was found stays in its file.
    if (!found || open.get(key) || fileNames.has(key)) return
    fileNames.set(key, found.name)
    open.set(key, found.draft)
  }

  function set(key: string, draft: FormDraft | undefined): void {
    if (draft === open.get(key)) return
    open.set(key, draft)
    unwritten.add(key)
    campaign.drafts.add(writeAll)
    if (draft) timer ??= window.setTimeout(writeAll, WRITE_EVERY_MS)
    else void writeAll()
  }

  async function replace(key: string, next: FormDraft | undefined): Promise<void> {
    const discarded = open.get(key)
    if (discarded) {
      set(key, undefined)
      // The form reads its draft only when it is mounted, so the old form must go first.
      await nextTick()
    }
    set(key, next)
    // A draft gets `texts` with its first edit.
    if (!discarded?.texts) return
    function run(): Promise<void> {
      notices.show(null)
      return replace(key, discarded)
    }
    notices.show({
      tone: 'warning',
      text: say('draft.discarded'),
      remedy: { text: say('draft.reopen'), run },
    })
  }

  /** A write that fails is tried again with the next edit, and on closing. */
  async function writeAll(): Promise<void> {
    clearTimeout(timer)
    timer = undefined
    await Promise.all([...unwritten].map(write)).catch((error: unknown) =>
      notices.show({ text: say('draft.not-kept', { cause: reasonFor(error) }), tone: 'harm' }),
    )
    if (unwritten.size === 0) campaign.drafts.delete(writeAll)
  }

  async function write(key: string): Promise<void> {
    const [draft, name] = [open.get(key), fileNames.get(key) ?? newId()]
    fileNames.set(key, name)
    const stored = draft ? { ...draft, edits: undefined } : null
    await call('drafts:write', { ...placeOf(key), name, draft: stored })
    if (open.get(key) === draft) unwritten.delete(key)
  }

  // A campaign that is saved elsewhere gets a new folder, and takes its drafts along.
  campaign.$onAction(({ name, after }) => {
    const from = campaign.history?.folder
    if (name !== 'saveElsewhere' || !from) return
    after((moved) => {
      if (!moved) return
      for (const key of [...open.keys()].filter((each) => placeOf(each).campaign === from)) {
        set(keyOf({ ...placeOf(key), campaign: moved.folder }), open.get(key))
        set(key, undefined)
      }
    })
  })

  return { open, load, set, replace }
})

export interface DraftSlot {
  /** Set it to undefined once it is saved. */
  draft: WritableComputedRef<FormDraft | undefined>
  /** Closes the open draft unsaved, and opens `next`. If it had been edited, a notice offers to reopen it. */
  replace(next?: FormDraft): Promise<void>
}

/** The draft of one form, reopened from its file if there is one. */
export function useDraft(place: () => FormPlace | null): DraftSlot {
  const drafts = useDrafts()
  const key = computed(() => {
    const now = place()
    return now && keyOf(now)
  })
  watch(key, (now) => now && drafts.load(now), { immediate: true })
  return {
    draft: computed({
      get: () => (key.value ? drafts.open.get(key.value) : undefined),
      set: (draft) => key.value && drafts.set(key.value, draft),
    }),
    async replace(next) {
      if (key.value) await drafts.replace(key.value, next)
    },
  }
}
