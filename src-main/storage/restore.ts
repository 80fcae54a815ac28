import { stat } from 'node:fs/promises'
import { basename, dirname } from 'node:path'
import type { Backup } from '@shared/campaign/retention'
import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import type { Campaigns } from './campaigns'
import { unlessMissing, writing } from './disk'
import { readFolder } from './files'
import { addChanges, settling } from './mend'
import { salvage } from './salvage'
import { survey, type Survey } from './survey'

/** The present is backed up first, and its changes stay in the journals too, as a side that was left behind. */
export function restoreBackup(campaigns: Campaigns, folder: string, file: string): Promise<void> {
  return campaigns.alone(folder, async () => {
    const backups = campaigns.backupsOf(folder)
    const backup = await survey(await backups.read(file))
    const head = tipOf(backup, (await backups.list()).find((each) => each.file === file)?.head)
    const path = await campaigns.shelf.pathOf(folder)
    // A folder that is gone is made again, but not on a disk that is only unplugged.
    await writing(basename(path), stat(dirname(path)))

    const files = (await unlessMissing(stat(path))) && (await readFolder(path))
    const present = files ? await survey(files).catch(unlessNewer) : undefined
    const occasion = (): Backup => ({ at: Date.now(), occasion: 'restore' })
    // Each side of a fork is a present of its own, and so is what only this run still holds.
    const held = campaigns.stores.get(folder)
    if (held && !present?.lineage.holds(held.head)) {
      await campaigns.backUp(folder, await salvage(campaigns, folder, held), held.head, occasion())
    }
    for (const { id } of present?.lineage.tips.toReversed() ?? [{ id: head }]) {
      if (files) await campaigns.backUp(folder, files, id, occasion())
    }
    campaigns.stores.delete(folder)
    const lacking = backup.lineage.lineTo(head).filter(({ id }) => !present?.lineage.holds(id))
    await addChanges(path, lacking)
    const found = await survey(await readFolder(path))
    await campaigns.openMended(folder, found, head, settling(found, head, say('backup.restored')))
  })
}

/** A sync may have put another computer's side in a backup too. The one that it was made of leads to `head`. */
function tipOf({ lineage, newest }: Survey, head?: string): string {
  return (lineage.tips.find((tip) => lineage.lineTo(tip.id).some(({ id }) => id === head)) ?? newest).id
}

function unlessNewer(error: unknown): undefined {
  const isLost = (key: string): boolean =>
    key === 'campaign.beyond-repair' || key === 'campaign.not-a-campaign'
  if (!(error instanceof Refusal && isLost(error.reason.key))) throw error
}
