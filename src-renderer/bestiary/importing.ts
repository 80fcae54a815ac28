import { defineStore } from 'pinia'
import { onScopeDispose, ref, shallowRef } from 'vue'
import type { Layout } from '@shared/bestiary/import/sheets/layout'
import type { Pack } from '@shared/bestiary/pack'
import type { Preview } from '@shared/channels/bestiary'
import { say } from '@shared/locales/message'
import { useNavigation } from '../app/navigation'
import { useNotices } from '../app/notices'
import { call, valueOf } from '../bridge'
import { useBestiary } from './bestiary'

const PROGRESS_MS = 200

/** An import on its way: read by main, looked over by the GM, and only then stored. */
export const useImporting = defineStore('importing', () => {
  const [bestiary, notices, navigation] = [useBestiary(), useNotices(), useNavigation()]
  const preview = shallowRef<Preview | null>(null)
  const reading = ref(false)
  /** Creatures read so far. */
  const progress = ref(0)
  let latest: Promise<Preview | null> | undefined
  /** Kept while its preview is looked at, so that it can be mended. */
  const pasted = ref('')

  async function read(job: Promise<Preview | null>): Promise<void> {
    notices.show(null)
    ;[latest, reading.value, progress.value] = [job, true, 0]
    const watching = setInterval(
      async () => (progress.value = await call('import:progress', undefined)),
      PROGRESS_MS,
    )
    const result = await job.finally(() => {
      clearInterval(watching)
      // A new import cancels the one before it, which then ends while the new one runs.
      if (latest === job) reading.value = false
    })
    if (!result) return
    preview.value = result
    navigation.go('bestiary')
  }

  async function close(): Promise<void> {
    preview.value = null
    await call('import:cancel', undefined)
  }

  async function keep(pack: Pack): Promise<void> {
    const before = await bestiary.put(pack.name, pack)
    ;[preview.value, pasted.value] = [null, '']
    notices.show({
      tone: 'good',
      text: say('import.done', { name: pack.name, n: pack.creatures.length }),
      remedy: {
        text: say('pack.undo'),
        run: () => bestiary.put(pack.name, before).then(() => notices.show(null)),
      },
    })
  }

  return {
    preview,
    reading,
    progress,
    pasted,
    keep,
    pick: (kind: 'files' | 'folder') => read(call('import:pick', kind)),
    paste: (name: string) => read(call('import:paste', { name, text: pasted.value })),
    drop: (files: File[]) => read(window.muster.importDropped(files).then(valueOf)),
    correct: (layouts: Layout[]) => read(call('import:again', layouts)),
    close,
  }
})

/** Files or a folder can be dropped anywhere on the window. */
export function useDropToImport(): void {
  const stop = new AbortController()
  onScopeDispose(() => stop.abort())

  function listen(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    if (event.type === 'drop') void useImporting().drop([...event.dataTransfer.files])
  }
  for (const type of ['dragover', 'drop'] as const)
    window.addEventListener(type, listen, { signal: stop.signal })
}
