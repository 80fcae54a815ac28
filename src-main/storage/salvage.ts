import { settingsOf } from '@shared/campaign/scene'
import type { CampaignStore } from './campaign-store'
import type { Campaigns } from './campaigns'
import { checkpointText } from './checkpoint'
import { withChanges } from './copy'
import { readFolder, type CampaignFiles } from './files'

// What can be had of an open campaign whose folder has failed.

/** The records that this run holds, with the changes that it has seen. */
export function heldBy({ head, records, recent }: CampaignStore): CampaignFiles {
  const checkpoint = Buffer.from(checkpointText({ head, records, covered: {} }))
  return withChanges({ name: settingsOf(records).name, checkpoint, journals: new Map() }, recent)
}

/** The same, with all the history that the folder and the last backup can still give. */
export async function salvage(
  campaigns: Campaigns,
  folder: string,
  store: CampaignStore,
): Promise<CampaignFiles> {
  const held = heldBy(store)
  const sources = await Promise.allSettled([readFolder(store.path), lastBackup(campaigns, folder)])
  // A journal only grows, so of two copies the longer one holds all.
  const older = sources
    .flatMap((source) => (source.status === 'fulfilled' ? [...(source.value?.journals ?? [])] : []))
    .sort(([, a], [, b]) => a.length - b.length)
  return { ...held, journals: new Map([...older, ...held.journals]) }
}

async function lastBackup(campaigns: Campaigns, folder: string): Promise<CampaignFiles | undefined> {
  const backups = campaigns.backupsOf(folder)
  const [last] = await backups.list()
  return last && backups.read(last.file)
}
