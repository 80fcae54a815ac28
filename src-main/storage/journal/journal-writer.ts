import { open, rm, stat, type FileHandle } from 'node:fs/promises'
import { join } from 'node:path'
import type { Change } from '@shared/campaign/change'
import { syncFolder } from '../disk'
import { journalLines, journalOf, newJournalName } from './journal'

/** An append-only journal file that only this run of the app writes to. */
export class JournalWriter {
  readonly file = newJournalName()
  /** Bytes that are known to be on disk. */
  length = 0
  private readonly path: string
  private handle: FileHandle | undefined

  constructor(private readonly folder: string) {
    this.path = join(folder, this.file)
  }

  /** Resolves once the changes would survive a power cut. After a failure, the writer must be closed. */
  async append(changes: readonly Change[]): Promise<void> {
    const isNew = !this.handle
    const text = isNew ? journalOf(changes) : Buffer.from(journalLines(changes))

    this.handle ??= await open(this.path, 'ax')
    await this.handle.appendFile(text)
    await this.handle.datasync()
    if (isNew) await syncFolder(this.folder)
    // Writing to a deleted, moved or replaced file still succeeds, so check that the path names our file. The inode is
    // not cached: on exFAT and FAT32, macOS changes it at the first write.
    const [named, written] = await Promise.all([
      stat(this.path, { bigint: true }),
      this.handle.stat({ bigint: true }),
    ])
    if (named.ino !== written.ino || named.size !== BigInt(this.length + text.length)) {
      throw Object.assign(new Error('The journal was replaced'), { code: 'ESTALE' })
    }
    this.length += text.length
  }

  async close(): Promise<void> {
    await this.handle?.close()
    // Otherwise every retry on a full disk would leave an empty file behind.
    if (this.handle && this.length === 0) await rm(this.path, { force: true })
  }
}
