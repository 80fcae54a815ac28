import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { utilityProcess } from 'electron'
import type { Pack } from '@shared/bestiary/pack'
import type { Outcome } from '@shared/ipc'
import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import type { ImportSource } from './importer'

const IMPORTER = join(import.meta.dirname, 'importer.js')

/** Runs one import at a time, each in a process of its own that can be stopped. */
export class ImportJobs {
  private stop: (() => void) | undefined

  /** Resolves to null if it is cancelled. */
  async run(source: ImportSource): Promise<Pack | null> {
    this.cancel()
    // Its own temporary folder, since a stopped process cannot tidy up after itself.
    const scratch = await mkdtemp(join(tmpdir(), 'muster-import-'))
    const env = { ...process.env, TMPDIR: scratch, TEMP: scratch, TMP: scratch }
    const child = utilityProcess.fork(IMPORTER, [], { env })
    child.once(
      'exit',
      () => void rm(scratch, { recursive: true, force: true, maxRetries: 3 }).catch(console.warn),
    )

    const outcome = await new Promise<Outcome<Pack | null>>((resolve) => {
      this.stop = () => resolve({ value: null })
      child.once('message', resolve)
      child.once('exit', (code) => resolve({ reason: say('import.stopped', { code }) }))
      child.postMessage(source)
    })
    // A process that is still starting cannot be killed yet.
    if (!child.kill()) child.once('spawn', () => child.kill())
    if ('reason' in outcome) throw new Refusal(outcome.reason)
    return outcome.value
  }

  cancel(): void {
    this.stop?.()
  }
}
