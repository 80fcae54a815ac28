import { say, type MessageKey } from '@shared/locales/message'
import { reasonFor, Refusal } from '@shared/refusal'
import type { Backups, BackupFile } from './backups'
import type { CampaignFiles } from '../campaigns/files'
import { recordsAt, scanHistory } from '../recovery/scan'

/** Errors that mean a backup is damaged. After any other, such as a newer format, it may still be the best one. */
const DAMAGE: string[] = [
  'campaign.beyond-repair',
  'campaign.not-a-campaign',
  'campaign.not-an-export',
  'import.zip-damaged',
  'import.zip-locked',
  'import.zip-method',
  'import.zip-twice',
  'limit.file',
] satisfies MessageKey[]

interface BackupHistory extends BackupFile {
  files: CampaignFiles
  /** The ids of the changes that came before its head. */
  ancestors: Set<string>
  /** Counts every branch, so that a restore to an earlier point still adds to it. */
  changeCount: number
}

interface Search {
  furthest?: BackupHistory
  /** Set if a backup could not be read though it is not damaged. It may hold more history than `furthest`. */
  readError?: Refusal
}

/** Finds the backup with the most history. Dates only break a tie, since the clock may have been wrong. */
export async function findFurthest(backups: Backups, newestFirst: BackupFile[]): Promise<Search> {
  const search: Search = {}
  for (const backup of newestFirst) {
    // Skip ancestors of the best so far. If the clock was right, only the newest backup is read.
    if (search.furthest?.ancestors.has(backup.head)) continue
    try {
      const history = await readHistory(backups, backup)
      if (!search.furthest || isFurther(history, search.furthest)) search.furthest = history
    } catch (error) {
      const cause = reasonFor(error)
      if (!DAMAGE.includes(cause.key)) {
        search.readError ??= new Refusal(say('put-back.unread', { file: backup.file, cause }))
      }
    }
  }
  return search
}

function isFurther(a: BackupHistory, b: BackupHistory): boolean {
  return a.ancestors.has(b.head) || a.changeCount > b.changeCount
}

async function readHistory(backups: Backups, backup: BackupFile): Promise<BackupHistory> {
  const scan = await scanHistory(await backups.read(backup.file))
  // Throws if the backup holds no usable campaign.
  recordsAt(scan, scan.newest.id)
  const changes = [...scan.journals.values()].flatMap((journal) => journal.changes)
  const ancestors = scan.lineage.changesUpTo(backup.head).slice(0, -1)
  return {
    ...backup,
    files: scan.files,
    ancestors: new Set(ancestors.map(({ id }) => id)),
    changeCount: new Set(changes.filter(({ standIn }) => !standIn).map(({ id }) => id)).size,
  }
}
