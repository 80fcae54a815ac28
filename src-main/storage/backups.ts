import { readFile, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { BACKUP_INTERVAL, OCCASIONS, surplus, type Backup } from '@shared/campaign/retention'
import type { BackupListing } from '@shared/channels/campaigns'
import { ARCHIVE_ENDING, archiveOf, readArchive } from './archive'
import { makeFolder, namesIn, reading, replaceFile, writing } from './disk'
import type { CampaignFiles } from './files'

/** `2026-03-01T20-15-00.000Z_scheduled_<head>.muster-campaign`, since Windows allows no colon. */
const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)_([a-z]+)_([a-z0-9-]+)\./

/** One campaign's backups. They lie outside its folder, so that they outlive it. */
export class Backups {
  constructor(private readonly folder: string) {}

  /** Newest first. */
  async list(): Promise<(BackupListing & { head: string })[]> {
    const backups = []
    for (const file of (await namesIn(this.folder, `.${ARCHIVE_ENDING}`)).reverse()) {
      const [, hour, minute, second, word, head = ''] = NAME.exec(file) ?? []
      const [at, occasion] = [
        Date.parse(`${hour}:${minute}:${second}`),
        OCCASIONS.find((each) => each === word),
      ]
      if (!occasion || Number.isNaN(at)) continue
      backups.push({ file, at, occasion, head, bytes: (await stat(join(this.folder, file))).size })
    }
    return backups
  }

  async isDue(head: string, now: number, interval = BACKUP_INTERVAL): Promise<boolean> {
    const backups = await this.list()
    // One from the future only says that the clock was wrong.
    const last = backups.find(({ at }) => at <= now)
    return !last || (last.head !== head && now - last.at >= interval)
  }

  async add(files: CampaignFiles, head: string, { at, occasion }: Backup): Promise<void> {
    const file = `${new Date(at).toISOString().replaceAll(':', '-')}_${occasion}_${head}.${ARCHIVE_ENDING}`
    const write = async (): Promise<void> => {
      await makeFolder(this.folder)
      await replaceFile(join(this.folder, file), await archiveOf(files))
      const unfinished = await namesIn(this.folder, '.tmp')
      const old = surplus(await this.list(), at).map((backup) => backup.file)
      for (const each of [...unfinished, ...old]) await rm(join(this.folder, each))
    }
    await writing(this.folder, write())
  }

  async read(file: string): Promise<CampaignFiles> {
    const bytes = await reading(file, readFile(join(this.folder, file)))
    // However large a campaign has grown, its own backup is read.
    return readArchive(bytes, file, Infinity)
  }
}
