import { Import } from '@shared/bestiary/import/import'
import type { Pack } from '@shared/bestiary/pack'
import type { Outcome } from '@shared/ipc'
import { reasonFor } from '@shared/refusal'
import { readBestiary, requireCreatures } from './import'

// The entry of the process that reads one import, so that a long one never holds up a save.

export type ImportSource = { paths: string[] } | { name: string; text: string }

async function read(source: ImportSource): Promise<Pack> {
  if ('paths' in source) return readBestiary(source.paths)
  const work = new Import(source.name)
  work.add(source.name, new TextEncoder().encode(source.text))
  return work.pack
}

process.parentPort.once('message', ({ data }: { data: ImportSource }) => {
  void read(data)
    .then(requireCreatures)
    .then(
      (value): Outcome<Pack> => ({ value }),
      (error: unknown): Outcome<Pack> => ({ reason: reasonFor(error) }),
    )
    .then((outcome) => process.parentPort.postMessage(outcome))
})
