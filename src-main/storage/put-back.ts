import { backUpWhatIsDue } from './make-backup'
import type { Campaigns } from './campaigns'
import { makeFolder, namesIn, writing } from './disk'
import { untrashCampaign } from './manage'
import { restoreBackup } from './restore'

/** The campaigns of which nothing is left in Muster's own folder but their backups. */
export async function vanished(campaigns: Campaigns): Promise<string[]> {
  const { shelf, trash, backups } = campaigns
  const known = new Set([...(await shelf.entries()), ...(await trash.entries())])
  const backedUp = await namesIn(backups).catch(() => [])
  const gone = []
  for (const folder of backedUp.filter((each) => !known.has(each) && !shelf.isElsewhere(each))) {
    const list = await campaigns
      .backupsOf(folder)
      .list()
      .catch(() => [])
    if (list.length > 0) gone.push(folder)
  }
  return gone
}

/** Takes a campaign out of the trash or, if it has vanished, out of its last backup. */
export async function putBack(campaigns: Campaigns, folder: string): Promise<void> {
  if (!(await vanished(campaigns)).includes(folder)) return untrashCampaign(campaigns, folder)
  await backUpWhatIsDue(campaigns, Date.now())
  const [last] = await campaigns.backupsOf(folder).list()
  await writing(folder, makeFolder(campaigns.shelf.root))
  if (last) await restoreBackup(campaigns, folder, last.file)
}
