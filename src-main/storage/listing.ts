import { stat } from 'node:fs/promises'
import { join } from 'node:path'
import { settingsOf } from '@shared/campaign/scene'
import type { Records } from '@shared/campaign/records'
import type { CampaignListing } from '@shared/channels/campaigns'
import { reasonFor } from '@shared/refusal'
import { checkpointBytes, parseCheckpoint } from './checkpoint'
import { journalsIn, readFolder } from './files'
import { JOURNALS } from './journal'
import { loadQuickly } from './load'
import type { Shelf } from './shelf'
import { recordsAt, survey } from './survey'

/** By name. `opened` gives the records of a campaign that need not be read again. */
export async function listShelf(
  shelf: Shelf,
  opened: (folder: string) => Records | undefined = () => undefined,
): Promise<CampaignListing[]> {
  const listings: CampaignListing[] = []
  for (const folder of await shelf.entries()) {
    let place: string | undefined
    try {
      const path = await shelf.pathOf(folder)
      if (shelf.isElsewhere(folder)) place = path
      const { name, options } = settingsOf(opened(folder) ?? (await recordsForListing(path)))
      listings.push({ folder, place, name, system: options.system, changed: await lastChange(path) })
    } catch (error) {
      listings.push({ folder, place, name: folder, problem: reasonFor(error) })
    }
  }
  return listings.sort((a, b) => a.name.localeCompare(b.name))
}

/** By its files' dates, which is only for telling namesakes apart. */
async function lastChange(path: string): Promise<number | undefined> {
  const files = await journalsIn(path).catch(() => [])
  const stats = await Promise.all(
    files.map((file) => stat(join(path, JOURNALS, file)).catch(() => undefined)),
  )
  return stats.reduce((last, each) => Math.max(last, each?.mtimeMs ?? 0), 0) || undefined
}

/** Records that are good enough for a name. Whatever is amiss is told when the campaign is opened. */
export async function recordsForListing(path: string): Promise<Records> {
  const current = await loadQuickly(path)
  if (current) return current.state.records
  const bytes = await checkpointBytes(path)
  const checkpoint = bytes && parseCheckpoint(bytes)
  if (checkpoint) return checkpoint.state.records
  const found = await survey(await readFolder(path))
  return recordsAt(found, found.newest.id)
}
