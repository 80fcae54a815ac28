import { diff, requireUnderstood, type Change } from '@shared/campaign/change'
import { initCampaign, keysIn, noRecords, SINGLETON_ID, type Records } from '@shared/campaign/records'
import { Lineage } from '@shared/campaign/lineage'
import { repairsOf, replay } from '@shared/campaign/replay'
import { objectIn } from '@shared/files/json'
import { NewerData } from '@shared/formats/stamp'
import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import { DEFAULT_OPTIONS as D100 } from '@shared/rules/d100/options'
import { DEFAULT_OPTIONS as WNG } from '@shared/rules/wng/options'
import { parseCheckpoint, type Checkpoint } from '../journal/checkpoint'
import type { CampaignFiles } from '../campaigns/files'
import { readJournal, type Journal } from '../journal/journal'

/** The result of reading every line of a campaign's files. */
export interface HistoryScan {
  files: CampaignFiles
  checkpoint?: Checkpoint
  journals: Map<string, Journal>
  lineage: Lineage
  /** The last change of the newest branch. */
  newest: Change
  /** The newest format among the files. */
  format: number
}

/** Reads all history, and writes nothing. Refuses a newer Muster's data, and files that hold no campaign. */
export async function scanHistory(files: CampaignFiles): Promise<HistoryScan> {
  const checkpoint = files.checkpoint && parseCheckpoint(files.checkpoint)
  const journals = new Map<string, Journal>()
  for (const [file, bytes] of files.journals) journals.set(file, await readJournal(bytes, file))
  const all = [...journals.values()]

  const hints = new Map(all.flatMap(({ damaged }) => damaged.map(({ id, parent }) => [id, parent] as const)))
  const lineage = new Lineage(
    all.map(({ changes }) => changes),
    (id) => hints.get(id),
  )
  if (checkpoint) lineage.ensureExists(checkpoint.head)
  const [newest] = lineage.tips
  if (!newest) {
    const isDamaged = files.journals.size > 0
    throw new Refusal(
      say(isDamaged ? 'campaign.beyond-repair' : 'campaign.not-a-campaign', { folder: files.name }),
    )
  }
  const lostFirst = lineage.standIns.find(({ parent }) => parent === null)
  if (lostFirst)
    lostFirst.writes = diff({}, rebuildFirstRecords(files.name, replay(lineage.changesUpTo(newest.id))))
  if (checkpoint) fillFromCheckpoint(checkpoint, lineage)

  const format = all.reduce((most, each) => Math.max(most, each.format), checkpoint?.format ?? 1)
  const scan = { files, checkpoint, journals, lineage, newest, format }
  for (const { id } of lineage.tips) refuseUnexplainedOrphans(scan, replay(lineage.changesUpTo(id)))
  return scan
}

/** A record can refer to a missing one only if a change was lost. If none was, the data is a newer Muster's. */
function refuseUnexplainedOrphans({ files, journals, lineage }: HistoryScan, records: Records): void {
  requireUnderstood(records, keysIn(records), files.name)
  const hasLosses = [...journals.values()].some(
    ({ damaged, changes }) => damaged.length > 0 || changes.some(({ standIn }) => standIn),
  )
  if (hasLosses || lineage.standIns.length > 0) return
  const orphan = repairsOf(records).find(({ after }) => after === null)
  if (orphan) throw new NewerData(say('campaign.not-understood', { file: files.name, record: orphan.key }))
}

/** The records as of one change. */
export function recordsAt({ lineage, files }: HistoryScan, id: string): Records {
  const records = replay(lineage.changesUpTo(id))
  if (!records.settings[SINGLETON_ID] || !records.world[SINGLETON_ID])
    throw new Refusal(say('campaign.beyond-repair', { folder: files.name }))
  return records
}

export function damagedJournals({ journals }: HistoryScan): [string, Journal][] {
  return [...journals].filter(([, { damaged }]) => damaged.length > 0)
}

/** The stand-ins to report as gaps. A cut-off line is no gap if the checkpoint includes its change. */
export function gapsIn({ lineage, journals, checkpoint }: HistoryScan): Change[] {
  const isCutOff = (id: string): boolean => [...journals.values()].some(({ cutOff }) => cutOff === id)
  return lineage.standIns.filter(({ id }) => id !== checkpoint?.head || !isCutOff(id))
}

/** Replaces the records of a lost first change. The stat blocks show which game the campaign uses. */
function rebuildFirstRecords(name: string, later: Records): Records {
  const isWng = Object.values(later.statBlock).some((creature) => objectIn(creature).system === 'wng')
  const records = noRecords()
  initCampaign(records, { name, options: isWng ? WNG : D100, typedDice: 'none' })
  return records
}

/** The checkpoint includes the effect of the changes lost before it, so their last stand-in gets those writes. */
function fillFromCheckpoint({ head, state }: Checkpoint, lineage: Lineage): void {
  const [line, fresh] = [lineage.changesUpTo(head), new Set(lineage.standIns)]
  const last = line.findLast((change) => fresh.has(change))
  if (!last) return
  last.writes = []
  last.writes = diff(replay(line), state.expand())
}
