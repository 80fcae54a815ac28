import type { Moved } from '@shared/channels/campaigns'
import type { Campaigns } from './campaigns'
import { copyOf } from './copy'
import { damageReport } from './report'
import { heldBy, salvage } from './salvage'
import { survey } from './survey'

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
