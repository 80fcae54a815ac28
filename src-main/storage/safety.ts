import { stat } from 'node:fs/promises'
import { basename, dirname } from 'node:path'
import type { Backup } from '@shared/campaign/retention'
import type { Moved } from '@shared/channels/campaigns'
import { say, type Message } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import type { Campaigns } from './campaigns'
import { copyOf } from './copy'
import { makeFolder, namesIn, unlessMissing, writing } from './disk'
import { journalBytes, journalsIn, readFolder } from './files'
import { isIntact } from './journal'
import { filesOf, untrashCampaign } from './manage'
import { addChanges, settling } from './mend'
import { damageReport } from './report'
import { heldBy, salvage } from './salvage'
import { survey, type Survey } from './survey'

/**
 * Backs up each open campaign that has changed since its last backup, unless that one is recent. Where the folder
 * has failed, it backs up what this run holds: at once, if that is all that is left of saved changes.
 */
export async function backUpWhatIsDue(campaigns: Campaigns, now: number): Promise<void> {
  for (const [folder, store] of [...campaigns.stores]) {
    const { head, path } = store
    try {
      const isSaved = !(await store.flush())
      const isGone = (await journalsIn(path).catch(() => [])).length === 0
      if (!(await campaigns.backupsOf(folder).isDue(head, now, isSaved && isGone ? 0 : undefined))) continue
      const files = await (isSaved && !isGone ? readFolder(path) : salvage(campaigns, folder, store))
      await campaigns.backUp(folder, files, head, { at: now, occasion: 'scheduled' })
    } catch (error) {
      console.warn('A backup was not made.', error)
    }
  }
}

export async function backUpNow(campaigns: Campaigns, folder: string): Promise<void> {
  const { head } = await campaigns.store(folder)
  await campaigns.backUp(folder, await filesOf(campaigns, folder), head, {
    at: Date.now(),
    occasion: 'asked',
  })
}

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

/** Opening reads only the ends of the journals. This checks the rest, mends it, and reports what it found. */
export async function verifyHistory(campaigns: Campaigns, folder: string): Promise<Message[]> {
  const { path } = await campaigns.store(folder)
  if (await allIntact(path)) return []
  return campaigns.alone(folder, async () => {
    const found = await survey(await readFolder(path))
    const { tips } = found.lineage
    // If another computer has gone on meanwhile, that is for the next opening.
    if (tips.length === 1 && found.newest.id === campaigns.stores.get(folder)?.head) {
      await campaigns.openMended(folder, found, found.newest.id)
    }
    return damageReport(found)
  })
}

/**
 * Makes a campaign in another folder of one that cannot be saved where it is. Its records are whole. Its history
 * is whatever the old folder, the last backup and this run can still give.
 */
export async function saveElsewhere(campaigns: Campaigns, folder: string, within: string): Promise<Moved> {
  const store = await campaigns.store(folder)
  const { head } = store
  const files = await salvage(campaigns, folder, store)
  // Not even a newer Muster's journal may stand in the way of saving.
  const found = await survey(files).catch(() => survey(heldBy(store)))

  const moved = await campaigns.add(copyOf(found, head), files.name, within)
  campaigns.stores.delete(folder)
  await store.abandon()
  // It lacks the latest changes, and would be opened by mistake.
  await campaigns.shelf.handOver(folder, campaigns.trash).catch(() => undefined)
  return { folder: moved, report: damageReport(found, head), unlisted: campaigns.shelf.unwritten.get(moved) }
}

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

/** A sync may have put another computer's side in a backup too. The one that it was made of leads to `head`. */
function tipOf({ lineage, newest }: Survey, head?: string): string {
  return (lineage.tips.find((tip) => lineage.lineTo(tip.id).some(({ id }) => id === head)) ?? newest).id
}

async function allIntact(path: string): Promise<boolean> {
  for (const file of await journalsIn(path)) {
    if (!(await isIntact(await journalBytes(path, file), file))) return false
  }
  return true
}

function unlessNewer(error: unknown): undefined {
  const isLost = (key: string): boolean =>
    key === 'campaign.beyond-repair' || key === 'campaign.not-a-campaign'
  if (!(error instanceof Refusal && isLost(error.reason.key))) throw error
}
