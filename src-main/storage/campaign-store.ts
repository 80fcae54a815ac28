import { access } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { applyWrites, malformed, obstacles, type Change } from '@shared/campaign/change'
import type { OpenCampaign } from '@shared/channels/campaigns'
import { say, type Message } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import { unwritable } from './disk'
import { JournalWriter } from './journal'
import { emptyCheckpoint, JOURNALS, loadCampaign, readChanges, saveCheckpoint, type Checkpoint } from './load'

const CHANGES_PER_CHECKPOINT = 200

/** One open campaign: the only thing that writes to its folder. */
export class CampaignStore {
  private journal: JournalWriter
  private readonly accepted = new Set<string>()
  private readonly unsaved: Change[] = []
  private failure: Message | null = null
  private sinceCheckpoint = 0
  /** Disk work runs one piece at a time. */
  private work: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly path: string,
    private readonly state: Checkpoint,
  ) {
    this.journal = new JournalWriter(join(path, JOURNALS))
  }

  get view(): OpenCampaign {
    const { records, head } = this.state
    return { folder: basename(this.path), records, head: head ?? '', unsaved: this.failure }
  }

  /** Resolves to null once the change is on disk, or to why it is not yet. Throws if it is refused. */
  append(change: Change): Promise<Message | null> {
    if (!this.accepted.has(change.id) && change.id !== this.state.head) this.accept(change)
    return this.flush()
  }

  flush(): Promise<Message | null> {
    const saved = this.queue(() => this.writeUnsaved())
    if (this.sinceCheckpoint >= CHANGES_PER_CHECKPOINT) void this.queue(() => this.writeCheckpoint())
    return saved
  }

  history(since: string | null): Promise<{ whole: boolean; changes: Change[] }> {
    return this.queue(async () => {
      const { changes: stored } = await readChanges(this.path, emptyCheckpoint())
      const all = [...new Map([...stored, ...this.unsaved].map((change) => [change.id, change])).values()]
      const known = all.findIndex(({ id }) => id === since)
      return { whole: known < 0, changes: all.slice(known + 1) }
    })
  }

  /** Stays open, and says why, if some change could not be saved. */
  close(): Promise<Message | null> {
    return this.queue(async () => {
      if (await this.writeUnsaved()) return this.failure
      await this.writeCheckpoint()
      await this.nextJournal()
      return null
    })
  }

  private accept(change: Change): void {
    const { records, head } = this.state
    const key = malformed(change.writes) ?? obstacles(records, change.writes)[0]
    if (key || change.parent !== head) {
      throw new Refusal(say('campaign.refused', { what: change.label, record: key ?? 'parent' }))
    }
    applyWrites(records, change.writes)
    this.state.head = change.id
    this.accepted.add(change.id)
    this.unsaved.push(change)
    this.sinceCheckpoint += 1
  }

  private async writeUnsaved(): Promise<Message | null> {
    const batch = [...this.unsaved]
    if (batch.length === 0) return null
    try {
      if (this.journal.length === 0) await this.requireParentOf(batch)
      await this.journal.append(batch)
      this.state.covered[this.journal.file] = this.journal.length
      this.unsaved.splice(0, batch.length)
      this.failure = null
    } catch (error) {
      this.failure = (error instanceof Refusal ? error : unwritable(basename(this.path), error)).reason
      // The file may now end in half a line, so nothing more is added to it.
      await this.nextJournal()
    }
    return this.failure
  }

  /** A new journal saves nothing unless the folder still holds the history that it continues. */
  private async requireParentOf(batch: Change[]): Promise<void> {
    const parent = batch[0]?.parent ?? null
    if (parent === null) return
    await access(join(this.path, JOURNALS))
    const { head } = await loadCampaign(this.path)
    // A write that failed may have reached the disk all the same.
    if (head !== parent && !batch.some(({ id }) => id === head)) {
      throw new Refusal(say('campaign.changed-on-disk', { folder: basename(this.path) }))
    }
  }

  private async writeCheckpoint(): Promise<void> {
    // It must never be ahead of the journals that it stands for.
    if (this.sinceCheckpoint === 0 || this.unsaved.length > 0) return
    this.sinceCheckpoint = 0
    await saveCheckpoint(this.path, this.state).catch((error: unknown) => {
      console.warn('The checkpoint was not written; the journal holds every change.', error)
    })
  }

  private async nextJournal(): Promise<void> {
    await this.journal.close().catch((error: unknown) => console.warn('A journal did not close.', error))
    this.journal = new JournalWriter(join(this.path, JOURNALS))
  }

  private queue<Value>(task: () => Promise<Value>): Promise<Value> {
    const result = this.work.then(task, task)
    this.work = result
    return result
  }
}
