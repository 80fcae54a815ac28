import { defineStore } from 'pinia'
import { onScopeDispose, ref, shallowRef } from 'vue'
import type { Pack } from '@shared/bestiary/pack'
import { say } from '@shared/locales/message'
import { useNavigation } from '../app/navigation'
import { useNotices } from '../app/notices'
import { call, valueOf } from '../bridge'
import { useBestiary } from './bestiary'

/** An import on its way: read by main, looked over by the GM, and only then stored. */
export const useImporting = defineStore('importing', () => {
  const [bestiary, notices, navigation] = [useBestiary(), useNotices(), useNavigation()]
  const preview = shallowRef<Pack | null>(null)
  const reading = ref(false)
  /** Kept while its preview is looked at, so that it can be mended. */
  const pasted = ref('')

  async function read(job: Promise<Pack | null>): Promise<void> {
    notices.show(null)
    reading.value = true
    preview.value = await job.finally(() => (reading.value = false))
    if (preview.value) navigation.go('bestiary')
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
    pasted,
    keep,
    pick: (kind: 'files' | 'folder') => read(call('import:pick', kind)),
    paste: (name: string) => read(call('import:paste', { name, text: pasted.value })),
    drop: (files: File[]) => read(window.muster.importDropped(files).then(valueOf)),
    cancel: () => call('import:cancel', undefined),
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
