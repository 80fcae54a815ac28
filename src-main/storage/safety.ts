import { stat } from 'node:fs/promises'
import { basename, dirname } from 'node:path'
import { settingsOf } from '@shared/campaign/scene'
import type { Moved } from '@shared/channels/campaigns'
import { say, type Message } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import type { Campaigns } from './campaigns'
import { checkpointText } from './checkpoint'
import { copyOf, withChanges } from './copy'
import { unlessMissing, writing } from './disk'
import { journalBytes, journalsIn, readFolder, type CampaignFiles } from './files'
import { isIntact } from './journal'
import { filesOf } from './manage'
import { addChanges, settling } from './mend'
import { damageReport } from './report'
import { survey, type Survey } from './survey'

/** Backs up each open campaign that has changed since its last backup, unless that one is recent. */
export async function backUpWhatIsDue(campaigns: Campaigns, now: number): Promise<void> {
  for (const [folder, store] of [...campaigns.stores]) {
    const { head, path } = store
    try {
      if (!(await campaigns.backupsOf(folder).isDue(head, now)) || (await store.flush())) continue
      await campaigns.backUp(folder, await readFolder(path), head, { at: now, occasion: 'scheduled' })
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
    const backup = await survey(await campaigns.backupsOf(folder).read(file))
    const head = backup.newest.id
    const path = await campaigns.shelf.pathOf(folder)
    // A folder that is gone is made again, but not on a disk that is only unplugged.
    await writing(basename(path), stat(dirname(path)))

    let present: Survey | undefined
    if (await unlessMissing(stat(path))) {
      const files = await readFolder(path)
      present = await survey(files).catch(unlessNewer)
      await campaigns.backUp(folder, files, present?.newest.id ?? head, {
        at: Date.now(),
        occasion: 'restore',
      })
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
  const { head, records, recent, path } = store
  const { name } = settingsOf(records)
  const checkpoint = Buffer.from(checkpointText({ head, records, covered: {} }))
  const sources = await Promise.allSettled([readFolder(path), lastBackup(campaigns, folder)])
  // A journal only grows, so of two copies the longer one holds all.
  const older = sources
    .flatMap((source) => (source.status === 'fulfilled' ? [...(source.value?.journals ?? [])] : []))
    .sort(([, a], [, b]) => a.length - b.length)
  const surveyWith = (journals: typeof older): Promise<Survey> =>
    survey(withChanges({ name, checkpoint, journals: new Map(journals) }, recent))
  // Not even a newer Muster's journal may stand in the way of saving.
  const found = await surveyWith(older).catch(() => surveyWith([]))

  const moved = await campaigns.add(copyOf(found, head), name, within)
  campaigns.stores.delete(folder)
  await store.abandon()
  return { folder: moved, report: damageReport(found, head) }
}

async function lastBackup(campaigns: Campaigns, folder: string): Promise<CampaignFiles | undefined> {
  const backups = campaigns.backupsOf(folder)
  const [last] = await backups.list()
  return last && backups.read(last.file)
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
