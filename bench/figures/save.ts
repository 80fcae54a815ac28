import { join } from 'node:path'
import type { Change } from '@shared/campaign/change'
import { journalLines } from '../../src-main/storage/journal/journal'
import type { Fixtures, Measurement } from '../fixtures'
import { pauseLikeTypist, type Page } from '../page'
import { medians } from '../runs'
import { LongCampaign } from '../long-campaign'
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
    const reply = await window.muster.append(folder, JSON.stringify(change))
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
    await pauseLikeTypist()
    times.push(await send(changes.slice(at, at + BATCH)))
  }
  return times
}

/** Saves a long campaign's next attacks and turns. The baseline appends the same journal lines to a file. */
export async function save(fixtures: Fixtures): Promise<Measurement> {
  const upcoming = new LongCampaign('d100').playUntil(HISTORY + RUNS * SAVES).changes
  const installation = await fixtures.installation('saving').clear()
  await installation.store(upcoming.splice(0, HISTORY))
  const folder = (await installation.campaign()) ?? ''
  let changes: Change[] = []

  async function inMuster(page: Page): Promise<number[]> {
    changes = upcoming.splice(0, SAVES)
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
    measured: () => installation.use({ screen: 'party' }, ({ page }) => inMuster(page)),
    baseline: () =>
      fixtures.empty(({ page }) => inEmpty(page), { APPEND_TO: join(fixtures.folder, 'appended') }),
  })
}
