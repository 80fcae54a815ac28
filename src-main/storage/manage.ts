import { settingsOf } from '@shared/campaign/scene'
import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import { exportOf, readExport } from './archive'
import type { Campaigns } from './campaigns'
import { asFound, copyOf } from './copy'
import { readFolder, type CampaignFiles } from './files'
import { recordsForListing } from './listing'
import { renaming } from './mend'
import { recordsAt, survey } from './survey'

// What a GM does to a whole campaign. Those that make one resolve to its entry on the shelf.

/** For one that is not on screen. The window renames its own as it changes anything else. */
export async function renameCampaign(campaigns: Campaigns, folder: string, name: string): Promise<void> {
  const store = await campaigns.store(folder)
  if (await store.flush()) throw new Refusal(say('save.first'))
  await store.append(renaming(store.head, store.records, name))
  const failure = await store.flush()
  if (!failure) return
  // No window would retry it, or say that it is not saved.
  campaigns.stores.delete(folder)
  await store.abandon()
  throw new Refusal(failure)
}

export async function duplicateCampaign(campaigns: Campaigns, folder: string, name: string): Promise<string> {
  const found = await survey(await filesOf(campaigns, folder))
  if (found.lineage.tips.length > 1) throw new Refusal(say('campaign.open-first'))
  return campaigns.add(copyOf(found, found.newest.id, name), name)
}

/** Resolves to its entry in the trash. */
export function trashCampaign(campaigns: Campaigns, folder: string): Promise<string> {
  return campaigns.alone(folder, async () => {
    const trashed = await campaigns.shelf.handOver(folder, campaigns.trash)
    campaigns.stores.delete(folder)
    return trashed
  })
}

export async function untrashCampaign(campaigns: Campaigns, folder: string): Promise<void> {
  await campaigns.trash.handOver(folder, campaigns.shelf)
}

/** The bytes of a `.muster-campaign` file. */
export async function exportCampaign(campaigns: Campaigns, folder: string): Promise<Buffer> {
  return exportOf(await filesOf(campaigns, folder))
}

/** Always as a new campaign, so that nothing is replaced. */
export async function importCampaign(campaigns: Campaigns, path: string): Promise<string> {
  const found = await survey(await readExport(path))
  const { name } = settingsOf(recordsAt(found, found.newest.id))
  return campaigns.add(asFound(found), name)
}

/** Lists a campaign's folder, wherever it is. */
export async function addFolder(campaigns: Campaigns, path: string): Promise<string> {
  await recordsForListing(path)
  return campaigns.shelf.add(path)
}

export function filesOf(campaigns: Campaigns, folder: string): Promise<CampaignFiles> {
  return campaigns.alone(folder, async () => readFolder(await campaigns.shelf.pathOf(folder)))
}
