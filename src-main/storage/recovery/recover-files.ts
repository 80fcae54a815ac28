import { settingsOf } from '@shared/campaign/scene'
import type { Backups } from '../backups/backups'
import type { CampaignStore } from '../campaigns/campaign-store'
import type { Campaigns } from '../campaigns/campaigns'
import { checkpointText } from '../journal/checkpoint'
import { withChanges } from '../campaigns/copy'
import { readFolder, type CampaignFiles } from '../campaigns/files'
import { findFurthest } from '../backups/furthest-backup'

// Rebuilds the files of an open campaign whose folder can no longer be used.

/** A checkpoint and journals built from the store's state and recent changes. */
export function filesFromMemory({ head, state, recent }: CampaignStore): CampaignFiles {
  const checkpoint = Buffer.from(checkpointText({ head, state, covered: {} }))
  return withChanges({ name: settingsOf(state.records).name, checkpoint, journals: new Map() }, recent)
}

/** `filesFromMemory`, plus all the history that can still be read from the folder and the backups. */
export async function recoverFiles(
  campaigns: Campaigns,
  folder: string,
  store: CampaignStore,
): Promise<CampaignFiles> {
  const inMemory = filesFromMemory(store)
  const sources = await Promise.allSettled([
    readFolder(store.path),
    bestBackup(campaigns.backupsOf(folder), store),
  ])
  // Journals are append-only, so the longer of two copies contains the shorter.
  const older = sources
    .flatMap((source) => (source.status === 'fulfilled' ? [...(source.value?.journals ?? [])] : []))
    .sort(([, a], [, b]) => a.length - b.length)
  return { ...inMemory, journals: new Map([...older, ...inMemory.journals]) }
}

/** Unreadable backups are skipped. The gap that this leaves in the history is reported later. */
async function bestBackup(backups: Backups, store: CampaignStore): Promise<CampaignFiles | undefined> {
  const all = await backups.list()
  // Prefer a backup that this run's changes descend from. A longer one may be of an abandoned branch.
  const seen = new Set([store.head, ...store.recent.map(({ parent }) => parent)])
  const ancestors = all.filter(({ head }) => seen.has(head))
  const { furthest } = await findFurthest(backups, ancestors)
  return (furthest ?? (await findFurthest(backups, all)).furthest)?.files
}
