import { BACKUP_INTERVAL } from '@shared/campaign/retention'
import { say } from '@shared/locales/message'
import { useNotices } from '../core/notices'
import { call } from '../core/bridge'

/** Main tries again every minute, but the GM hears of it only as often as a backup is due. */
export async function warnOfFailedBackups(): Promise<never> {
  const notices = useNotices()
  for (;;) {
    const cause = await call('backups:until-failed', undefined)
    notices.show({ tone: 'warning', text: say('backup.failed', { cause }) })
    await new Promise((resume) => setTimeout(resume, BACKUP_INTERVAL))
  }
}
