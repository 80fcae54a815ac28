import { join } from 'node:path'
import { settingsOf } from '@shared/campaign/scene'
import { say, type Message } from '@shared/locales/message'
import { DAMAGED } from './damaged'
import { namesIn } from '../disk'
import { readFolder } from '../campaigns/files'
import { awaitsSync, damageReport, branchesOf } from './report'
import { recordsAt, scanHistory } from './scan'

/** `muster check`: reads every line, writes nothing, and reports with the same messages as the window. */
export async function checkFolder(path: string): Promise<{ whole: boolean; report: Message[] }> {
  const scan = await scanHistory(await readFolder(path))
  const { name } = settingsOf(recordsAt(scan, scan.newest.id))
  const branches = branchesOf(scan)
  const fork = branches.map(({ changes, last }) => say('check.side', { n: changes, what: last }))
  const faults = [
    ...damageReport(scan),
    ...(awaitsSync(scan) ? [say('check.sync')] : []),
    ...(branches.length > 1 ? [say('check.fork'), ...fork] : []),
  ]
  if (faults.length > 0) return { whole: false, report: [say('check.faulty', { name }), ...faults] }

  const n = scan.lineage.changesUpTo(scan.newest.id).filter(({ standIn }) => !standIn).length
  const aside = await namesIn(join(path, DAMAGED))
  const earlier = aside.length > 0 ? [say('check.earlier', { folder: DAMAGED })] : []
  return { whole: true, report: [say('check.whole', { name, n }), ...earlier] }
}
