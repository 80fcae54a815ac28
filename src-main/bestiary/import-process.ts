import { writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Import, type Oversight } from '@shared/bestiary/import/import'
import type { Layout } from '@shared/bestiary/import/sheets/layout'
import type { Pack } from '@shared/bestiary/pack'
import type { Outcome } from '@shared/ipc'
import { reasonFor } from '@shared/refusal'
import { readBestiary, requireCreatures } from '../import'
import type { Errand } from './pack-service-client'
import { Library } from './pack-service'
import { writing } from '../storage/disk'
import { packsOf } from '../storage/packs/packs'

// The entry of the bestiary's processes, which keep long work from holding up the window or a save.
// Given Muster's folder, it serves the Library. Otherwise it reads one import.

export type ImportSource = { paths: string[] } | { name: string; text: string }

export interface ImportJob {
  source: ImportSource
  corrections: Layout[]
}

export interface Reading {
  /** The pack's file. Even passing so much text on would hold main up. */
  path: string
  layouts: Layout[]
}

/** The share that is read so far, and last of all the outcome. */
export type ImportReport = number | Outcome<Reading>

const REPORT_EVERY = 0.01

const report = (message: number | Outcome<unknown>): void => process.parentPort.postMessage(message)

async function read(source: ImportSource, oversight: Oversight): Promise<Pack> {
  if ('paths' in source) return readBestiary(source.paths, oversight)
  const work = new Import(source.name, oversight)
  work.add(source.name, new TextEncoder().encode(source.text))
  return work.pack
}

async function preview({ source, corrections }: ImportJob): Promise<Reading> {
  const keyOf = ({ headers }: Layout): string => JSON.stringify(headers)
  const layouts = new Map(corrections.map((layout) => [keyOf(layout), layout]))
  let reported = 0
  const pack = await read(source, {
    correct(guess) {
      const layout = layouts.get(keyOf(guess)) ?? guess
      layouts.set(keyOf(guess), layout)
      return layout
    },
    progress: (share) => share >= reported + REPORT_EVERY && report((reported = share)),
  })
  // A sheet that gave nothing may only need its columns corrected.
  if (layouts.size === 0) requireCreatures(pack)
  const path = join(tmpdir(), 'pack.json')
  await writing(path, writeFile(path, JSON.stringify(pack)))
  return { path, layouts: [...layouts.values()] }
}

function reply(work: Promise<unknown>): Promise<void> {
  return work.then(
    (value) => report({ value }),
    (error: unknown) => report({ reason: reasonFor(error) }),
  )
}

function serve(library: Library): void {
  let queue = Promise.resolve()
  process.parentPort.on('message', ({ data: { method, request } }: { data: Errand }) => {
    queue = reply(queue.then((): unknown => library[method](request as never)))
  })
}

const [home] = process.argv.slice(2)
if (home) serve(new Library(packsOf(home)))
else process.parentPort.once('message', ({ data }: { data: ImportJob }) => void reply(preview(data)))
