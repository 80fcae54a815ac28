import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import type { Item } from '@shared/armoury/item'
import type { CreatureSummary } from '@shared/bestiary/search'
import { entriesIn, entryIn, type BestiaryEntry } from '@shared/bestiary/slices'
import type { ImportChoices, Preview } from '@shared/channels/bestiary'
import { say } from '@shared/locales/message'
import type { System } from '@shared/rules/games'
import { useNavigation } from '../core/navigation'
import { useNotices } from '../core/notices'
import { usePreferences } from '../core/preferences'
import { call, unwrap } from '../core/bridge'
import type { FormDraft, SavedForm } from '../editor/drafts'
import { useBestiary } from './bestiary'
import { eachSlice, summariesIn } from './pack-index'
import { sayContents } from './preview/contents'

const PROGRESS_MS = 200

/** A preview with its creatures. Their stat blocks stay as text, by slice, until one is looked at. */
export interface LoadedPreview extends Omit<Preview, 'items'> {
  items: Item[]
  summaries: CreatureSummary[]
  entry(summary: CreatureSummary): BestiaryEntry | undefined
  entries(): BestiaryEntry[]
}

async function loadPreview(preview: Preview): Promise<LoadedPreview> {
  const [summaries, entries]: [CreatureSummary[], string[]] = [[], []]
  for await (const [, slice] of eachSlice((index) => call('import:slice', index))) {
    summaries.push(...summariesIn([slice.summaries]))
    entries.push(slice.entries)
  }
  const items = JSON.parse(preview.items) as Item[]
  return {
    ...preview,
    items,
    summaries,
    entry: ({ slice = 0, id }) => entryIn(entries[slice] ?? '[]', id),
    entries: () => entries.flatMap(entriesIn),
  }
}

/** The import in progress: main reads it, the GM checks the preview, and only then is it stored. */
export const useImporting = defineStore('importing', () => {
  const [bestiary, notices, navigation] = [useBestiary(), useNotices(), useNavigation()]
  const preview = shallowRef<LoadedPreview | null>(null)
  /** The form in which a creature of the preview is being corrected. */
  const correction = shallowRef<FormDraft>()
  /** The Party screen shows it in place of the Bestiary. */
  const isForParty = ref(false)
  const reading = ref(false)
  /** From 0 to 1. */
  const progress = ref(0)
  let latest: Promise<Preview | null> | undefined
  /** The pasted text. It is kept during the preview, so that the GM can go back and correct it. */
  const pasted = ref('')

  async function read(job: Promise<Preview | null>, forParty = false): Promise<void> {
    notices.show(null)
    ;[latest, reading.value, progress.value] = [job, true, 0]
    const watching = setInterval(
      async () => (progress.value = Math.max(progress.value, await call('import:progress', undefined))),
      PROGRESS_MS,
    )
    try {
      const found = await job
      const draft = found && latest === job && (await loadPreview(found))
      if (!draft || latest !== job) return
      ;[preview.value, correction.value] = [draft, undefined]
      isForParty.value = forParty && draft.summaries.length > 0
      navigation.go(isForParty.value ? 'party' : 'bestiary')
    } catch (error) {
      // Ignore the error of an import that was cancelled or replaced by a newer import.
      if (latest === job) throw error
    } finally {
      clearInterval(watching)
      if (latest === job) reading.value = false
    }
  }

  const isOnParty = (): boolean => navigation.screen === 'party'

  /** Reads the same source with other columns or pages. */
  function readAgain(changed: Partial<ImportChoices>): Promise<void> {
    const { layouts = [], pdfs = [] } = preview.value ?? {}
    const chosen = (changed.pdfs ?? pdfs).map(({ file, chosen }) => ({ file, chosen }))
    return read(call('import:again', { layouts: changed.layouts ?? layouts, pdfs: chosen }))
  }

  async function correct({ creature, shared: abilities }: SavedForm): Promise<void> {
    preview.value = await loadPreview(await call('import:edit', { creature, abilities }))
    correction.value = undefined
  }

  async function close(): Promise<void> {
    ;[latest, preview.value, reading.value] = [undefined, null, false]
    await call('import:cancel', undefined)
  }

  /** Updates the pack in `file`, or else the first of this name, if there is one. */
  async function keep(name: string, keepEdits: boolean, file?: string): Promise<void> {
    const { summaries = [], items = [] } = preview.value ?? {}
    const what = sayContents(summaries, items.length)
    const done = say(items.length > 0 ? 'armoury.imported' : 'import.done', { name, what })
    const request = call('import:keep', { name, file: file ?? (await bestiary.fileOf(name)), keepEdits })
    if (!(await bestiary.announceChange(request, done))) notices.tell(say('pack.up-to-date', { name }))
    ;[preview.value, pasted.value] = [null, '']
  }

  return {
    preview,
    isForParty,
    correction,
    reading,
    progress,
    pasted,
    read,
    keep,
    pick: (kind: 'files' | 'folder') => read(call('import:pick', kind), isOnParty()),
    paste: (name: string) => read(call('import:paste', { name, text: pasted.value }), isOnParty()),
    starter: (system: System) =>
      read(call('import:starter', { system, language: usePreferences().language })),
    drop: (files: File[]) => read(window.muster.importDropped(files).then(unwrap), isOnParty()),
    readAgain,
    correct,
    close,
  }
})
