import { readFile, rm, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { BACKUP_INTERVAL, OCCASIONS, expendableBackups, type Backup } from '@shared/campaign/retention'
import type { BackupListing } from '@shared/channels/campaigns'
import { isCompleteZip } from '../../import/zip'
import { archiveOf, readArchive } from './archive'
import { ARCHIVE_ENDING } from './archive-ending'
import { makeFolder, nameOnDisk, namesIn, reading, replaceFile, writing } from '../disk'
import type { CampaignFiles } from '../campaigns/files'

/** `2026-03-01T20-15-00.000Z_scheduled_<head>.muster-campaign`, since Windows allows no colon. */
const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)_([a-z]+)_([a-z0-9-]+)\./

export interface BackupFile extends BackupListing {
  /** The id of the campaign's last change at the time of the backup. */
  head: string
}

/** One campaign's backups. They are kept outside its folder, so that they survive its deletion. */
export class Backups {
  constructor(private readonly folder: string) {}

  /** Newest first, by the clock of the computer that made each. */
  async list(): Promise<BackupFile[]> {
    const folder = await this.path()
    const backups = []
    for (const file of (await namesIn(folder, `.${ARCHIVE_ENDING}`)).reverse()) {
      const [, hour, minute, second, word, head = ''] = NAME.exec(file) ?? []
      const at = Date.parse(`${hour}:${minute}:${second}`)
      const occasion = OCCASIONS.find((each) => each === word)
      if (!occasion || Number.isNaN(at)) continue
      backups.push({ file, at, occasion, head, bytes: (await stat(join(folder, file))).size })
    }
    return backups
  }

  async isDue(head: string, now: number, interval = BACKUP_INTERVAL): Promise<boolean> {
    // Backups dated in the future are ignored: the clock was wrong when they were made.
    const last = (await this.listComplete()).find(({ at }) => at <= now)
    return !last || (last.head !== head && now - last.at >= interval)
  }

  /** Writes a backup, and deletes the old ones that are no longer needed. */
  async add(files: CampaignFiles, head: string, { at, occasion }: Backup): Promise<void> {
    const file = `${new Date(at).toISOString().replaceAll(':', '-')}_${occasion}_${head}.${ARCHIVE_ENDING}`
    const write = async (): Promise<void> => {
      const folder = await this.path()
      await makeFolder(folder)
      await replaceFile(join(folder, file), await archiveOf(files))
      const unfinished = await namesIn(folder, '.tmp')
      // Dates may be wrong, so an old backup is deleted only if the new one contains its last change.
      const old = expendableBackups(await this.listComplete(), at)
        .filter((backup) => backup.file !== file && holdsChange(files, backup.head))
        .map((backup) => backup.file)
      for (const each of [...unfinished, ...old]) await rm(join(folder, each))
    }
    await writing(this.folder, write())
  }

  async read(file: string): Promise<CampaignFiles> {
    const bytes = await reading(
      file,
      this.path().then((folder) => readFile(join(folder, file))),
    )
    // No size limit: Muster must be able to read any backup that it wrote.
    return readArchive(bytes, file, Infinity)
  }

  /** Leaves out files that a sync left empty or truncated, which must not count as backups. */
  private async listComplete(): Promise<BackupFile[]> {
    const [folder, backups] = [await this.path(), await this.list()]
    const isComplete = await Promise.all(backups.map(({ file }) => isCompleteZip(join(folder, file))))
    return backups.filter((_backup, index) => isComplete[index])
  }

  async path(): Promise<string> {
    const parent = dirname(this.folder)
    return join(parent, await nameOnDisk(parent, basename(this.folder)))
  }
}

/** Searches the bytes, since parsing a long history every ten minutes would hold up saves. */
function holdsChange({ journals }: CampaignFiles, id: string): boolean {
  return [...journals.values()].some((journal) => journal.includes(`"id":"${id}"`))
}
