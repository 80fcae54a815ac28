import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { searchOver, type Summary } from '@shared/bestiary/search'
import type { BestiaryEntry } from '@shared/bestiary/slices'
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
  const index = computed(() => searchOver(packs.value.flatMap(({ summaries }) => summaries)))

  async function refresh(): Promise<void> {
    const found = await withCache((cache) => syncIndex(cache, packs.value))
    const same =
      found.packs.length === packs.value.length && found.packs.every((each) => packs.value.includes(each))
    if (!same) packs.value = found.packs
    faults.value = found.faults
    loaded.value = true
  }

  // One at a time, or two could mix the slices of two versions of a pack.
  let syncing = Promise.resolve()
  const sync = (): Promise<void> => (syncing = syncing.then(refresh, refresh))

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

  const named = (name: string): IndexedPack | undefined => packs.value.find((pack) => pack.name === name)

  /** As the disk has it now, for a change that would replace it. */
  async function fileOf(name: string): Promise<string | undefined> {
    await sync()
    return named(name)?.file
  }

  /** Shows what a change to a pack has done, and offers to take it back. */
  async function settle(change: Promise<null>, text: Message): Promise<void> {
    await change
    await sync()
    const run = (): Promise<void> =>
      call('packs:undo', undefined)
        .then(sync)
        .then(() => notices.show(null))
    notices.show({ tone: 'good', text, remedy: { text: say('pack.undo'), run } })
  }

  void sync()
  return {
    packs,
    faults,
    loaded,
    sync,
    search: (query: string) => index.value(query),
    searchGame: (system: System, query: string) =>
      index.value(query).filter((each) => each.system === system),
    entry,
    creature: async (summary: Summary): Promise<Creature> => (await entry(summary)).creature,
    named,
    fileOf,
    settle,
  }
})
