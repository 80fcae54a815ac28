import { join } from 'node:path'
import { settingsOf } from '@shared/campaign/scene'
import { say, type Message } from '@shared/locales/message'
import { DAMAGED } from './damaged'
import { namesIn } from './disk'
import { readFolder } from './files'
import { awaitsSync, damageReport, sidesOf } from './report'
import { recordsAt, survey } from './survey'

/** Reads every line of a campaign, and changes nothing. It tells of damage in the words that the window uses. */
export async function checkFolder(path: string): Promise<{ whole: boolean; report: Message[] }> {
  const found = await survey(await readFolder(path))
  const { name } = settingsOf(recordsAt(found, found.newest.id))
  const sides = sidesOf(found)
  const fork = sides.map(({ changes, last }) => say('check.side', { n: changes, what: last }))
  const faults = [
    ...damageReport(found),
    ...(awaitsSync(found) ? [say('check.sync')] : []),
    ...(sides.length > 1 ? [say('check.fork'), ...fork] : []),
  ]
  if (faults.length > 0) return { whole: false, report: [say('check.faulty', { name }), ...faults] }

  const n = found.lineage.lineTo(found.newest.id).filter(({ standIn }) => !standIn).length
  const aside = await namesIn(join(path, DAMAGED))
  const earlier = aside.length > 0 ? [say('check.earlier', { folder: DAMAGED })] : []
  return { whole: true, report: [say('check.whole', { name, n }), ...earlier] }
}
