import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import type { Campaigns } from '../campaigns/campaigns'
import { makeFolder, namesIn, writing } from '../disk'
import { findFurthest } from './furthest-backup'
import { untrashCampaign } from '../campaigns/manage'
import { restoreBackup } from './restore'
import { recoverFiles } from '../recovery/recover-files'

/** The campaigns that have backups, but are neither in the list nor in the trash. */
export async function campaignsWithOnlyBackups(campaigns: Campaigns): Promise<string[]> {
  const { registry, trash, backups } = campaigns
  const known = new Set([...(await registry.entries()), ...(await trash.entries())])
  const backedUp = new Set((await namesIn(backups).catch(() => [])).map((name) => name.normalize()))
  const gone = []
  for (const folder of [...backedUp].filter((each) => !known.has(each) && !registry.isElsewhere(each))) {
    const list = await campaigns
      .backupsOf(folder)
      .list()
      .catch(() => [])
    if (list.length > 0) gone.push(folder)
  }
  return gone
}

/** Takes a campaign out of the trash or, if its folder is gone, restores the backup with the most history. */
export async function putBack(campaigns: Campaigns, folder: string): Promise<void> {
  if (!(await campaignsWithOnlyBackups(campaigns)).includes(folder)) return untrashCampaign(campaigns, folder)
  const store = campaigns.stores.get(folder)
  if (store) {
    // The state in memory may be newer than any backup.
    const files = await recoverFiles(campaigns, folder, store)
    await campaigns.backUp(folder, files, store.head, { at: Date.now(), occasion: 'scheduled' })
  }
  const backups = campaigns.backupsOf(folder)
  const { furthest, readError } = await findFurthest(backups, await backups.list())
  if (readError) throw readError
  if (!furthest) throw new Refusal(say('put-back.all-damaged', { folder }))
  await writing(folder, makeFolder(campaigns.registry.root))
  await restoreBackup(campaigns, folder, furthest.file)
}
