import { join } from 'node:path'
import type { Change } from '@shared/campaign/change'
import { journalLines } from '../../src-main/storage/journal'
import type { Lab, Reading } from '../lab'
import { hesitate, type Page } from '../page'
import { medians } from '../runs'
import { Saga } from '../saga'
import { ON_SCREEN } from '../screen'

const RUNS = 5
const HISTORY = 5_000
const SAVES = 100
/** A page's clock ticks in tenths of a millisecond, which is too coarse for one save. */
const BATCH = 10

declare function append(text: string): Promise<void>

/** Runs in Muster's page. Returns the mean time of a save. */
async function sendChanges(folder: string, changes: Change[]): Promise<number> {
  const start = performance.now()
  for (const change of changes) {
    const reply = await window.muster.call('campaigns:append', { folder, change })
    if ('reason' in reply || reply.value.unsaved) throw new Error(`Not saved: ${JSON.stringify(reply)}`)
  }
  return (performance.now() - start) / changes.length
}

/** Runs in the empty app's page. Returns the mean time of an append. */
async function sendLines(lines: string[]): Promise<number> {
  const start = performance.now()
  for (const line of lines) await append(line)
  return (performance.now() - start) / lines.length
}

async function inBatches(changes: Change[], send: (batch: Change[]) => Promise<number>): Promise<number[]> {
  const times: number[] = []
  for (let at = 0; at < changes.length; at += BATCH) {
    await hesitate()
    times.push(await send(changes.slice(at, at + BATCH)))
  }
  return times
}

/** Saves a long campaign's next attacks and turns. The baseline appends the same journal lines to a file. */
export async function save(lab: Lab): Promise<Reading> {
  const coming = new Saga('d100').playUntil(HISTORY + RUNS * SAVES).changes
  const desk = await lab.desk('saving').clear()
  await desk.store(coming.splice(0, HISTORY))
  const folder = (await desk.campaign()) ?? ''
  let changes: Change[] = []

  async function inMuster(page: Page): Promise<number[]> {
    changes = coming.splice(0, SAVES)
    await page.until(ON_SCREEN.undo)
    return inBatches(changes, (batch) => page.run(sendChanges, folder, batch))
  }
  async function inEmpty(page: Page): Promise<number[]> {
    await page.until('input')
    return inBatches(changes, (batch) =>
      page.run(
        sendLines,
        batch.map((change) => journalLines([change])),
      ),
    )
  }
  return medians(RUNS, {
    measured: () => desk.use({ screen: 'party' }, ({ page }) => inMuster(page)),
    baseline: () => lab.empty(({ page }) => inEmpty(page), { APPEND_TO: join(lab.folder, 'appended') }),
  })
}
