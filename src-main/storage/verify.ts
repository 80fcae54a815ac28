import type { Message } from '@shared/locales/message'
import type { Campaigns } from './campaigns'
import { journalBytes, journalsIn, readFolder } from './files'
import { isIntact } from './journal'
import { damageReport } from './report'
import { survey } from './survey'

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

async function allIntact(path: string): Promise<boolean> {
  for (const file of await journalsIn(path)) {
    if (!(await isIntact(await journalBytes(path, file), file))) return false
  }
  return true
}
