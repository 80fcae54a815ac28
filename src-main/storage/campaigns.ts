import { stat } from 'node:fs/promises'
import { join } from 'node:path'
import { applyWrites, malformed, obstacles, type Change } from '@shared/campaign/change'
import { ONLY } from '@shared/campaign/records'
import { settingsOf } from '@shared/campaign/scene'
import type { CampaignListing } from '@shared/channels/campaigns'
import { say, type Message } from '@shared/locales/message'
import { reasonFor, Refusal } from '@shared/refusal'
import { CampaignStore } from './campaign-store'
import { fileNameFor, makeFolder, namesIn, unlessMissing, unwritable } from './disk'
import { emptyCheckpoint, JOURNALS, loadCampaign } from './load'

/** The folder of campaigns, and those of them that this run has opened. */
export class Campaigns {
  private readonly stores = new Map<string, Promise<CampaignStore>>()

  constructor(private readonly root: string) {}

  async list(): Promise<CampaignListing[]> {
    const listings: CampaignListing[] = []
    for (const folder of await namesIn(this.root)) {
      if (!(await unlessMissing(stat(join(this.root, folder))))?.isDirectory()) continue
      try {
        const { records } =
          (await this.stores.get(folder))?.view ?? (await loadCampaign(join(this.root, folder)))
        const { name, options } = settingsOf(records)
        listings.push({ folder, name, system: options.system })
      } catch (error) {
        listings.push({ folder, problem: reasonFor(error) })
      }
    }
    return listings
  }

  async create(first: Change): Promise<CampaignStore> {
    // Checked before its folder is made, so that a refusal leaves nothing behind.
    const { records } = emptyCheckpoint()
    const lacking = [`settings/${ONLY}`, `world/${ONLY}`].find(
      (key) => !first.writes.some((write) => write.key === key),
    )
    const record =
      first.parent === null
        ? (malformed(first.writes) ?? obstacles(records, first.writes)[0] ?? lacking)
        : 'parent'
    if (record) throw new Refusal(say('campaign.refused', { what: first.label, record }))
    applyWrites(records, first.writes)

    const folder = fileNameFor(settingsOf(records).name, first.id)
    if (this.stores.has(folder)) return this.open(folder)
    await makeFolder(join(this.root, folder, JOURNALS)).catch((error: unknown) => {
      throw unwritable(this.root, error)
    })
    const store = new CampaignStore(join(this.root, folder), emptyCheckpoint())
    this.stores.set(folder, Promise.resolve(store))
    await store.append(first)
    return store
  }

  open(folder: string): Promise<CampaignStore> {
    const path = join(this.root, folder)
    const store =
      this.stores.get(folder) ??
      loadCampaign(path).then(
        (state) => new CampaignStore(path, state),
        (error: unknown) => {
          this.stores.delete(folder)
          throw error
        },
      )
    this.stores.set(folder, store)
    return store
  }

  /** Says why, if any change is still not on disk. */
  async close(): Promise<Message | null> {
    const opened = await Promise.allSettled(this.stores.values())
    const failures = await Promise.all(
      opened.flatMap((each) => (each.status === 'fulfilled' ? each.value.close() : [])),
    )
    return failures.find(Boolean) ?? null
  }
}
