import { EventEmitter } from 'node:events'
import { join } from 'node:path'
import pLimit, { type LimitFunction } from 'p-limit'
import { applyWrites, malformed, obstacles, type Change } from '@shared/campaign/change'
import { noRecords, ONLY } from '@shared/campaign/records'
import type { Backup } from '@shared/campaign/retention'
import { settingsOf } from '@shared/campaign/scene'
import type { CampaignListing, Choice, Dilemma, OpenCampaign } from '@shared/channels/campaigns'
import { currentFormat, NewerData } from '@shared/format'
import { say, type Message } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import { Backups } from './backups'
import { CampaignState } from './campaign-state'
import { CampaignStore, warnOfCheckpoint } from './campaign-store'
import { checkpointText, saveCheckpoint } from './checkpoint'
import { copyOf } from './copy'
import { fileNameFor } from './disk'
import { readFolder, writeFolder, type CampaignFiles } from './files'
import { journalOf, newJournalName } from './journal'
import { listShelf } from './listing'
import { loadQuickly } from './load'
import { mend, newChangeId, settling } from './mend'
import { awaitsSync, damageReport, sidesOf } from './report'
import { Shelf } from './shelf'
import { recordsAt, survey, type Survey } from './survey'

/** The GM's campaigns, and those of them that this run has opened. `folder` is always an entry of the shelf. */
export class Campaigns {
  readonly shelf: Shelf
  readonly trash: Shelf
  readonly backups: string
  /** Says why an automatic backup was not made. */
  readonly backupFailures = new EventEmitter<{ failure: [Message] }>()
  readonly stores = new Map<string, CampaignStore>()
  private readonly queues = new Map<string, LimitFunction>()
  private readonly backupQueue = pLimit(1)

  constructor(home: string) {
    this.shelf = new Shelf(join(home, 'campaigns'))
    this.trash = new Shelf(join(home, 'trash', 'campaigns'))
    this.backups = join(home, 'backups')
  }

  list(): Promise<CampaignListing[]> {
    return listShelf(this.shelf, (folder) => this.stores.get(folder)?.records)
  }

  /** Resolves to its entry. */
  async create(first: Change, within = this.shelf.root): Promise<string> {
    const records = noRecords()
    const lacking = [`settings/${ONLY}`, `world/${ONLY}`].find(
      (key) => !first.writes.some((write) => write.key === key),
    )
    const record =
      first.parent === null
        ? (malformed(first.writes) ?? obstacles(records, first.writes)[0] ?? lacking)
        : 'parent'
    if (record) throw new Refusal(say('campaign.refused', { what: first.label, record }))
    applyWrites(records, first.writes)

    const { name } = settingsOf(records)
    const [file, journal] = [newJournalName(), journalOf([first])]
    const checkpoint = Buffer.from(
      checkpointText({
        head: first.id,
        covered: { [file]: journal.length },
        state: new CampaignState(records),
      }),
    )
    return this.add({ name, checkpoint, journals: new Map([[file, journal]]) }, name, within)
  }

  /** Makes a campaign of these files, and resolves to its entry. */
  async add(files: CampaignFiles, name: string, within = this.shelf.root): Promise<string> {
    const path = join(within, fileNameFor(name, newChangeId()))
    await writeFolder(path, files)
    return this.shelf.add(path)
  }

  /** Makes its opening quicker, and changes nothing. Whatever is amiss is for the opening to tell. */
  async lookAhead(folder: string | null): Promise<void> {
    if (folder)
      await this.shelf
        .pathOf(folder)
        .then(loadQuickly)
        .catch(() => undefined)
  }

  /** Reads it afresh, since a sync may have changed it. If its folder has failed, what this run holds is kept. */
  open(folder: string, choice?: Choice): Promise<OpenCampaign | Dilemma> {
    return this.enqueue(folder, async () => {
      const held = this.stores.get(folder)
      if (held && (await held.close())) return viewOf(folder, held)
      this.stores.delete(folder)
      return this.read(folder, choice).catch((error: unknown) => {
        if (!held || error instanceof NewerData) throw error
        return viewOf(folder, this.keep(folder, held))
      })
    })
  }

  /** Opens it if need be, but not where that has anything to tell or ask the GM. */
  store(folder: string): Promise<CampaignStore> {
    return this.enqueue(folder, async () => {
      const held = this.stores.get(folder)
      if (held) return held
      const path = await this.shelf.pathOf(folder)
      const loaded = await loadQuickly(path)
      if (loaded) return this.keep(folder, new CampaignStore(path, loaded))
      const found = await survey(await readFolder(path))
      if (found.lineage.tips.length > 1 || damageReport(found).length > 0) {
        throw new Refusal(say('campaign.open-first'))
      }
      return this.openMended(folder, found, found.newest.id)
    })
  }

  /** Call only from a task in the campaign's queue. */
  async openMended(folder: string, found: Survey, head: string, settled?: Change): Promise<CampaignStore> {
    if (found.format < currentFormat()) {
      await this.backUp(folder, found.files, head, { at: Date.now(), occasion: 'migration' })
    }
    const path = await this.shelf.pathOf(folder)
    const checkpoint = await mend(path, found, head, settled)
    await saveCheckpoint(path, checkpoint).catch(warnOfCheckpoint)
    return this.keep(folder, new CampaignStore(path, { ...checkpoint, recent: [] }))
  }

  /** Work on a campaign's folder, while nothing else writes to it. */
  alone<Value>(folder: string, work: () => Promise<Value>): Promise<Value> {
    return this.enqueue(folder, async () => {
      if (await this.stores.get(folder)?.close()) throw new Refusal(say('save.first'))
      return work()
    })
  }

  backupsOf(folder: string): Backups {
    return new Backups(join(this.backups, folder))
  }

  backUp(folder: string, files: CampaignFiles, head: string, backup: Backup): Promise<void> {
    return this.backupQueue(() => this.backupsOf(folder).add(files, head, backup))
  }

  /** Says why, if any change is still not on disk. */
  async close(): Promise<Message | null> {
    const closing = [...this.queues.keys()].map((folder) =>
      this.enqueue(folder, async () => this.stores.get(folder)?.close()),
    )
    await this.shelf.writeLinks()
    return (await Promise.all(closing)).find(Boolean) ?? null
  }

  private async read(folder: string, choice?: Choice): Promise<OpenCampaign | Dilemma> {
    const path = await this.shelf.pathOf(folder)
    const loaded = await loadQuickly(path)
    if (loaded) return viewOf(folder, this.keep(folder, new CampaignStore(path, loaded)))

    const found = await survey(await readFolder(path))
    const sides = sidesOf(found)
    const picked = sides.find(({ head }) => head === choice?.head)
    if (!picked && (sides.length > 1 || awaitsSync(found))) {
      const { name } = settingsOf(recordsAt(found, found.newest.id))
      return { folder, name, sides, report: damageReport(found) }
    }
    const head = picked?.head ?? found.newest.id
    for (const other of sides.filter((side) => side.head !== head)) {
      const name = choice?.otherName ?? folder
      await this.add(copyOf(found, other.head, name), name)
    }
    const report = damageReport(found, head)
    const settled = sides.length > 1 ? settling(found, head, say('campaign.side-picked')) : undefined
    const reindex = [...found.journals.values()].some(({ changes }) => changes.some(({ standIn }) => standIn))
    return { ...viewOf(folder, await this.openMended(folder, found, head, settled), report), reindex }
  }

  private keep(folder: string, store: CampaignStore): CampaignStore {
    this.stores.set(folder, store)
    return store
  }

  private enqueue<Value>(folder: string, task: () => Promise<Value>): Promise<Value> {
    const queue = this.queues.get(folder) ?? pLimit(1)
    this.queues.set(folder, queue)
    return queue(task)
  }
}

function viewOf(
  folder: string,
  { state, head, failure }: CampaignStore,
  report: Message[] = [],
): OpenCampaign {
  return { folder, records: state.compress().records, head, unsaved: failure, report }
}
