import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { isSameName } from '@shared/bestiary/pack-name'
import { searchOver, type Summary } from '@shared/bestiary/search'
import type { BestiaryEntry } from '@shared/bestiary/slices'
import type { PackChange, UndoLabels } from '@shared/channels/bestiary'
import { say, type Message } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import type { Creature, System } from '@shared/rules/games'
import { useNotices } from '../app/notices'
import { call } from '../bridge'
import { withCache } from '../cache'
import { indexedEntry, syncIndex, type IndexedPack } from './pack-index'

/** The packs on disk, seen through Dexie. No whole pack ever passes through the window. */
export const useBestiary = defineStore('bestiary', () => {
  const notices = useNotices()
  const packs = shallowRef<IndexedPack[]>([])
  /** Why some pack files are not shown. */
  const faults = shallowRef<Message[]>([])
  /** Until then, no packs does not mean an empty bestiary. */
  const loaded = shallowRef(false)
  const undoLabels = shallowRef<UndoLabels>({})
  /** The latest change, undo or redo, set once the packs show it. */
  const lastChange = shallowRef<PackChange>()
  const index = computed(() => searchOver(packs.value.flatMap(({ summaries }) => summaries)))

  async function refresh(written: string[]): Promise<void> {
    const found = await withCache((cache) => syncIndex(cache, packs.value, written))
    const same =
      found.packs.length === packs.value.length && found.packs.every((each) => packs.value.includes(each))
    if (!same) packs.value = found.packs
    faults.value = found.faults
    loaded.value = true
  }

  // One at a time, or two could mix the slices of two versions of a pack.
  let syncing = Promise.resolve()
  function sync(written: string[] = []): Promise<void> {
    const run = (): Promise<void> => refresh(written)
    return (syncing = syncing.then(run, run))
  }

  async function entry(summary: Summary): Promise<BestiaryEntry> {
    const stored = await withCache((cache) => indexedEntry(cache, summary))
    if (stored) return stored
    await sync()
    const now = packs.value
      .find(({ file }) => file === summary.pack)
      ?.summaries.find(({ id }) => id === summary.id)
    const found = now && (await withCache((cache) => indexedEntry(cache, now)))
    if (!found) throw new Refusal(say('bestiary.gone', { name: summary.name }))
    return found
  }

  const named = (name: string): IndexedPack[] => packs.value.filter((pack) => isSameName(pack.name, name))

  /** A pack's name, with its file's if another pack is called the same. */
  const titleOf = ({ name, file }: IndexedPack): string =>
    named(name).length > 1 ? `${name} · ${file}` : name

  /** As the disk has it now, for a change that would replace it. */
  async function fileOf(name: string): Promise<string | undefined> {
    await sync()
    return named(name)[0]?.file
  }

  /** Brings the window up to date after a request, even one that failed: a sync may be why. */
  async function follow(request: Promise<PackChange | null>): Promise<PackChange | null> {
    let change: PackChange | null = null
    try {
      change = await request
    } finally {
      undoLabels.value = await call('packs:undo-labels', undefined)
      await sync(change?.files)
    }
    if (change) lastChange.value = change
    return change
  }

  /** Shows what a change to the packs has done, and offers to undo it. Resolves to null if it changed nothing. */
  async function settle(request: Promise<PackChange | null>, text: Message): Promise<PackChange | null> {
    const change = await follow(request)
    if (change)
      notices.show({ tone: 'good', text, remedy: { text: say('pack.undo'), run: () => step('undo') } })
    return change
  }

  async function step(direction: keyof UndoLabels): Promise<void> {
    // At once, or a second click on the notice's Undo would take back the change before.
    notices.show(null)
    const change = await follow(call('packs:step', direction))
    if (change) notices.tell(say(`pack.${direction}-done`, { what: change.label }))
  }

  // A sync may have changed the packs while the GM was in another program.
  window.addEventListener('focus', () => void sync().catch(notices.fail))
  void sync()
  return {
    packs,
    faults,
    loaded,
    undoLabels,
    lastChange,
    sync,
    search: (query: string) => index.value(query),
    searchGame: (system: System, query: string) =>
      index.value(query).filter((each) => each.system === system),
    entry,
    creature: async (summary: Summary): Promise<Creature> => (await entry(summary)).creature,
    named,
    titleOf,
    fileOf,
    settle,
    step,
  }
})
