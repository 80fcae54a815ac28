import type { Message } from '@shared/locales/message'
import type { Campaigns } from '../campaigns/campaigns'
import { journalBytes, journalsIn, readFolder } from '../campaigns/files'
import { hasSoundSums } from '../journal/journal'
import { damageReport } from './report'
import { scanHistory } from './scan'

/** Opening reads only the ends of the journals. This checks the rest, repairs damage, and reports it. */
export async function verifyHistory(campaigns: Campaigns, folder: string): Promise<Message[]> {
  const { path } = await campaigns.store(folder)
  if (await allIntact(path)) return []
  return campaigns.runExclusive(folder, async () => {
    const scan = await scanHistory(await readFolder(path))
    const { tips } = scan.lineage
    // If another computer has added changes meanwhile, the repair waits for the next opening.
    if (tips.length === 1 && scan.newest.id === campaigns.stores.get(folder)?.head) {
      await campaigns.repairAndOpen(folder, scan, scan.newest.id)
    }
    return damageReport(scan)
  })
}

async function allIntact(path: string): Promise<boolean> {
  for (const file of await journalsIn(path)) {
    if (!(await hasSoundSums(await journalBytes(path, file), file))) return false
  }
  return true
}
