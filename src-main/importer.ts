import { Import, type Oversight } from '@shared/bestiary/import/import'
import type { Layout } from '@shared/bestiary/import/sheets/layout'
import type { Pack } from '@shared/bestiary/pack'
import type { Preview } from '@shared/channels/bestiary'
import type { Outcome } from '@shared/ipc'
import { reasonFor } from '@shared/refusal'
import { readBestiary, requireCreatures } from './import'

// The entry of the process that reads one import, so that a long one never holds up a save.

export type ImportSource = { paths: string[] } | { name: string; text: string }

export interface ImportJob {
  source: ImportSource
  corrections: Layout[]
}

/** How many creatures are read so far, and last of all the outcome. */
export type ImportReport = number | Outcome<Preview>

const REPORT_EVERY = 20

const report = (message: ImportReport): void => process.parentPort.postMessage(message)

async function read(source: ImportSource, oversight: Oversight): Promise<Pack> {
  if ('paths' in source) return readBestiary(source.paths, oversight)
  const work = new Import(source.name, oversight)
  work.add(source.name, new TextEncoder().encode(source.text))
  return work.pack
}

async function preview({ source, corrections }: ImportJob): Promise<Preview> {
  const keyOf = ({ headers }: Layout): string => JSON.stringify(headers)
  const layouts = new Map(corrections.map((layout) => [keyOf(layout), layout]))
  const pack = await read(source, {
    correct(guess) {
      const layout = layouts.get(keyOf(guess)) ?? guess
      layouts.set(keyOf(guess), layout)
      return layout
    },
    progress: (creatures) => creatures % REPORT_EVERY === 0 && report(creatures),
  })
  // A sheet that gave nothing may only need its columns corrected.
  return { pack: layouts.size > 0 ? pack : requireCreatures(pack), layouts: [...layouts.values()] }
}

process.parentPort.once('message', ({ data }: { data: ImportJob }) => {
  preview(data).then(
    (value) => report({ value }),
    (error: unknown) => report({ reason: reasonFor(error) }),
  )
})
