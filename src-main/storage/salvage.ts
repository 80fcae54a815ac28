import { settingsOf } from '@shared/campaign/scene'
import type { Backups } from './backups'
import type { CampaignStore } from './campaign-store'
import type { Campaigns } from './campaigns'
import { checkpointText } from './checkpoint'
import { withChanges } from './copy'
import { readFolder, type CampaignFiles } from './files'
import { findFurthest } from './furthest-backup'

// Rebuilds the files of an open campaign whose folder can no longer be used.

/** The records that this run holds, with the changes that it has seen. */
export function heldBy({ head, state, recent }: CampaignStore): CampaignFiles {
  const checkpoint = Buffer.from(checkpointText({ head, state, covered: {} }))
  return withChanges({ name: settingsOf(state.records).name, checkpoint, journals: new Map() }, recent)
}

/** The same, with all the history that the folder and the backups can still give. */
export async function salvage(
  campaigns: Campaigns,
  folder: string,
  store: CampaignStore,
): Promise<CampaignFiles> {
  const held = heldBy(store)
  const sources = await Promise.allSettled([
    readFolder(store.path),
    bestBackup(campaigns.backupsOf(folder), store),
  ])
  // A journal only grows, so of two copies the longer one holds all.
  const older = sources
    .flatMap((source) => (source.status === 'fulfilled' ? [...(source.value?.journals ?? [])] : []))
    .sort(([, a], [, b]) => a.length - b.length)
  return { ...held, journals: new Map([...older, ...held.journals]) }
}

/** A backup that cannot be read does not stop a rescue: the gap that it leaves in the history is reported. */
async function bestBackup(backups: Backups, store: CampaignStore): Promise<CampaignFiles | undefined> {
  const all = await backups.list()
  // One that leads to this run's changes comes first. A longer one may be of a branch that the GM left.
  const seen = new Set([store.head, ...store.recent.map(({ parent }) => parent)])
  const ancestors = all.filter(({ head }) => seen.has(head))
  const { furthest } = await findFurthest(backups, ancestors)
  return (furthest ?? (await findFurthest(backups, all)).furthest)?.files
}
