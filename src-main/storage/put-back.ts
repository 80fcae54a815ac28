import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import type { Campaigns } from './campaigns'
import { makeFolder, namesIn, writing } from './disk'
import { findFurthest } from './furthest-backup'
import { untrashCampaign } from './manage'
import { restoreBackup } from './restore'
import { salvage } from './salvage'

/** The campaigns of which nothing is left in Muster's own folder but their backups. */
export async function vanished(campaigns: Campaigns): Promise<string[]> {
  const { shelf, trash, backups } = campaigns
  const known = new Set([...(await shelf.entries()), ...(await trash.entries())])
  const backedUp = new Set((await namesIn(backups).catch(() => [])).map((name) => name.normalize()))
  const gone = []
  for (const folder of [...backedUp].filter((each) => !known.has(each) && !shelf.isElsewhere(each))) {
    const list = await campaigns
      .backupsOf(folder)
      .list()
      .catch(() => [])
    if (list.length > 0) gone.push(folder)
  }
  return gone
}

/** Takes a campaign out of the trash or, if it has vanished, out of the backup that goes furthest. */
export async function putBack(campaigns: Campaigns, folder: string): Promise<void> {
  if (!(await vanished(campaigns)).includes(folder)) return untrashCampaign(campaigns, folder)
  const store = campaigns.stores.get(folder)
  if (store) {
    // What is still in memory may be further than any backup.
    const files = await salvage(campaigns, folder, store)
    await campaigns.backUp(folder, files, store.head, { at: Date.now(), occasion: 'scheduled' })
  }
  const backups = campaigns.backupsOf(folder)
  const { furthest, doubt } = await findFurthest(backups, await backups.list())
  if (doubt) throw doubt
  if (!furthest) throw new Refusal(say('put-back.all-damaged', { folder }))
  await writing(folder, makeFolder(campaigns.shelf.root))
  await restoreBackup(campaigns, folder, furthest.file)
}
