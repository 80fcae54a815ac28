import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { Pack } from '@shared/bestiary/pack'
import { searchOver, summarise, type Summary } from '@shared/bestiary/search'
import { stamp } from '@shared/format'
import { say, type Message } from '@shared/locales/message'
import { reasonFor, Refusal } from '@shared/refusal'
import type { Creature } from '@shared/rules/games'
import { call } from '../bridge'
import { withCache, type Cache, type CachedPack } from '../cache'

/** Where the creatures that the GM writes are kept. It names a file, so it is the same in every language. */
export const OWN_PACK = 'Homebrew'

/** The packs on disk, seen through Dexie: only a pack that has changed is read again. */
export const useBestiary = defineStore('bestiary', () => {
  const packs = shallowRef<CachedPack[]>([])
  /** Why some pack files are not shown. */
  const faults = shallowRef<Message[]>([])
  const index = computed(() => searchOver(packs.value.flatMap(({ summaries }) => summaries)))

  async function sync(cache: Cache): Promise<void> {
    const files = await call('packs:list', undefined)
    const cached = await cache.packs.toArray()
    const current = cached.filter((pack) =>
      files.some(({ file, stamp }) => file === pack.file && stamp === pack.stamp),
    )
    for (const { file } of cached.filter((pack) => !current.includes(pack))) {
      await cache.transaction('rw', [cache.packs, cache.creatures], async () => {
        await cache.packs.delete(file)
        await cache.creatures.where({ pack: file }).delete()
      })
    }

    const unreadable: Message[] = []
    for (const { file, stamp } of files.filter((each) => !current.some((pack) => pack.file === each.file))) {
      const pack = await call('packs:read', { file }).catch(
        (error: unknown) => void unreadable.push(reasonFor(error)),
      )
      if (!pack) continue
      const { name, creatures, problems } = pack
      const row = {
        file,
        stamp,
        name,
        problems,
        summaries: creatures.map((creature) => summarise(file, creature)),
      }
      await cache.transaction('rw', [cache.packs, cache.creatures], async () => {
        await cache.creatures.bulkPut(
          creatures.map((creature) => ({ pack: file, id: creature.id, creature })),
        )
        await cache.packs.put(row)
      })
      current.push(row)
    }
    packs.value = current
    faults.value = unreadable
  }

  function creature({ pack, id, name }: Summary): Promise<Creature> {
    return withCache(async (cache) => {
      const read = async (): Promise<Creature | undefined> =>
        (await cache.creatures.get([pack, id]))?.creature
      const stored = (await read()) ?? (await sync(cache).then(read))
      if (!stored) throw new Refusal(say('bestiary.gone', { name }))
      return stored
    })
  }

  const named = (name: string): CachedPack | undefined => packs.value.find((pack) => pack.name === name)

  async function read(name: string): Promise<Pack | undefined> {
    await withCache(sync)
    const file = named(name)?.file
    return file ? call('packs:read', { file }) : undefined
  }

  /** Puts a pack, or none, under a name. Returns what was there, so that it can be put back. */
  async function put(name: string, pack: Pack | undefined): Promise<Pack | undefined> {
    const [before, file] = [await read(name), named(name)?.file]
    const saved = pack && (await call('packs:save', pack))
    // The old one may have been copied in under any file name, which saving would not have replaced.
    if (file && file !== saved) await call('packs:trash', { file })
    await withCache(sync)
    return before
  }

  async function keepOwn(own: Creature): Promise<void> {
    const pack = (await read(OWN_PACK)) ?? { ...stamp('pack'), name: OWN_PACK, creatures: [], problems: [] }
    await put(OWN_PACK, { ...pack, creatures: [...pack.creatures.filter(({ id }) => id !== own.id), own] })
  }

  void withCache(sync)
  return { packs, faults, search: (query: string) => index.value(query), creature, named, read, put, keepOwn }
})
