import { say, type MessageKey } from '@shared/locales/message'
import { reasonFor, Refusal } from '@shared/refusal'
import type { Backups, BackupFile } from './backups'
import type { CampaignFiles } from './files'
import { recordsAt, survey } from './survey'

/** Refusals that say a backup is damaged. Any other, such as a newer format, leaves its worth unknown. */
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
  /** Names a backup that is not damaged and could not be read, and so may be further still. */
  doubt?: Refusal
}

/** Finds the backup with the most history. Dates only break a tie, since the clock may have been wrong. */
export async function findFurthest(backups: Backups, newestFirst: BackupFile[]): Promise<Search> {
  const search: Search = {}
  for (const backup of newestFirst) {
    // So where the clock was right, only the newest is read.
    if (search.furthest?.ancestors.has(backup.head)) continue
    try {
      const history = await readHistory(backups, backup)
      if (!search.furthest || isFurther(history, search.furthest)) search.furthest = history
    } catch (error) {
      const cause = reasonFor(error)
      if (!DAMAGE.includes(cause.key)) {
        search.doubt ??= new Refusal(say('put-back.unread', { file: backup.file, cause }))
      }
    }
  }
  return search
}

function isFurther(a: BackupHistory, b: BackupHistory): boolean {
  return a.ancestors.has(b.head) || a.changeCount > b.changeCount
}

async function readHistory(backups: Backups, backup: BackupFile): Promise<BackupHistory> {
  const found = await survey(await backups.read(backup.file))
  // Throws if no campaign can be made of it.
  recordsAt(found, found.newest.id)
  const changes = [...found.journals.values()].flatMap((journal) => journal.changes)
  const ancestors = found.lineage.lineTo(backup.head).slice(0, -1)
  return {
    ...backup,
    files: found.files,
    ancestors: new Set(ancestors.map(({ id }) => id)),
    changeCount: new Set(changes.filter(({ standIn }) => !standIn).map(({ id }) => id)).size,
  }
}
