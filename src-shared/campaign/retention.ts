import { repeatsIn } from '../lists'

const MINUTE = 60_000
const HOUR = 60 * MINUTE
const DAY = 24 * HOUR

/** The least time between two automatic backups. */
export const BACKUP_INTERVAL = 10 * MINUTE

/** Among backups younger than `age`, one is kept for each `span` of time. */
const THINNING = [
  { age: HOUR, span: BACKUP_INTERVAL },
  { age: DAY, span: HOUR },
  { age: 14 * DAY, span: DAY },
  { age: 91 * DAY, span: 7 * DAY },
]
const SPAN_OF_THE_OLDEST = 28 * DAY

export const OCCASIONS = ['scheduled', 'asked', 'restore', 'migration'] as const

export interface Backup {
  at: number
  occasion: (typeof OCCASIONS)[number]
}

/** The scheduled backups that can be deleted: all but the newest of each span. Other kinds are always kept. */
export function expendableBackups<Each extends Backup>(backups: readonly Each[], now: number): Each[] {
  const scheduled = backups.filter(({ occasion }) => occasion === 'scheduled').sort((a, b) => b.at - a.at)
  return repeatsIn(scheduled, ({ at }) => {
    const span = THINNING.find(({ age }) => now - at < age)?.span ?? SPAN_OF_THE_OLDEST
    return `${span}/${Math.floor(at / span)}`
  })
}
