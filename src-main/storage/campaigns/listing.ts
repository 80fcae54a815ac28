import { stat } from 'node:fs/promises'
import { join } from 'node:path'
import { settingsOf } from '@shared/campaign/scene'
import type { Records } from '@shared/campaign/records'
import type { CampaignListing } from '@shared/channels/campaigns'
import { reasonFor } from '@shared/refusal'
import { checkpointBytes, parseCheckpoint } from '../journal/checkpoint'
import { journalsIn, readFolder } from './files'
import { JOURNALS } from '../journal/journal'
import { loadFromCheckpoint } from './load'
import type { Registry } from './registry'
import { recordsAt, scanHistory } from '../recovery/scan'

/** Sorted by name. `opened` gives the records of a campaign that is already in memory. */
export async function listCampaigns(
  registry: Registry,
  opened: (folder: string) => Records | undefined = () => undefined,
): Promise<CampaignListing[]> {
  const listings: CampaignListing[] = []
  for (const folder of await registry.entries()) {
    let place: string | undefined
    try {
      const path = await registry.pathOf(folder)
      if (registry.isElsewhere(folder)) place = path
      const { name, options } = settingsOf(opened(folder) ?? (await recordsForListing(path)))
      listings.push({ folder, place, name, system: options.system, changed: await lastChange(path) })
    } catch (error) {
      listings.push({ folder, place, name: folder, problem: reasonFor(error) })
    }
  }
  return listings.sort((a, b) => a.name.localeCompare(b.name))
}

/** The newest modification time of the journals. Only shown to tell apart campaigns with the same name. */
async function lastChange(path: string): Promise<number | undefined> {
  const files = await journalsIn(path).catch(() => [])
  const stats = await Promise.all(
    files.map((file) => stat(join(path, JOURNALS, file)).catch(() => undefined)),
  )
  return stats.reduce((last, each) => Math.max(last, each?.mtimeMs ?? 0), 0) || undefined
}

/** Records that may be out of date, but give a name. Damage is reported when the campaign is opened. */
export async function recordsForListing(path: string): Promise<Records> {
  const current = await loadFromCheckpoint(path)
  if (current) return current.state.records
  const bytes = await checkpointBytes(path)
  const checkpoint = bytes && parseCheckpoint(bytes)
  if (checkpoint) return checkpoint.state.records
  const scan = await scanHistory(await readFolder(path))
  return recordsAt(scan, scan.newest.id)
}
