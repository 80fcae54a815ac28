import { reasonFor } from '@shared/refusal'
import type { Campaigns } from '../campaigns/campaigns'
import { journalsIn, readFolder } from '../campaigns/files'
import { readCampaignFiles } from '../campaigns/manage'
import { recoverFiles } from '../recovery/recover-files'

/**
 * Backs up each open campaign that has changed since its last backup, unless that one is recent. If its folder has
 * failed, the backup is made from memory. If the folder vanished after a save, it does not wait for the interval.
 */
export async function backUpWhatIsDue(campaigns: Campaigns, now: number): Promise<void> {
  for (const [folder, store] of [...campaigns.stores]) {
    const { head, path } = store
    try {
      const isSaved = !(await store.flush())
      const isGone = (await journalsIn(path).catch(() => [])).length === 0
      if (!(await campaigns.backupsOf(folder).isDue(head, now, isSaved && isGone ? 0 : undefined))) continue
      const files = await (isSaved && !isGone ? readFolder(path) : recoverFiles(campaigns, folder, store))
      await campaigns.backUp(folder, files, head, { at: now, occasion: 'scheduled' })
    } catch (error) {
      campaigns.backupFailures.emit('failure', reasonFor(error))
    }
  }
}

export async function backUpNow(campaigns: Campaigns, folder: string): Promise<void> {
  const { head } = await campaigns.store(folder)
  await campaigns.backUp(folder, await readCampaignFiles(campaigns, folder), head, {
    at: Date.now(),
    occasion: 'asked',
  })
}
