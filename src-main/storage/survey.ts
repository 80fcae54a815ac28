import { diff, requireUnderstood, type Change } from '@shared/campaign/change'
import { foundCampaign } from '@shared/campaign/edits'
import { Lineage } from '@shared/campaign/lineage'
import { keysIn, noRecords, ONLY, type Records } from '@shared/campaign/records'
import { repairsOf, replay } from '@shared/campaign/replay'
import { objectIn } from '@shared/files/json'
import { NewerData } from '@shared/format'
import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import { DEFAULT_OPTIONS as D100 } from '@shared/rules/d100/options'
import { DEFAULT_OPTIONS as WNG } from '@shared/rules/wng/options'
import { parseCheckpoint, type Checkpoint } from './checkpoint'
import type { CampaignFiles } from './files'
import { readJournal, type Journal } from './journal'

/** What a campaign's files hold, once every line of them has been read. */
export interface Survey {
  files: CampaignFiles
  checkpoint?: Checkpoint
  journals: Map<string, Journal>
  lineage: Lineage
  /** The last change of the newest side. */
  newest: Change
  /** The newest format of any of its files. */
  format: number
}

/** Changes nothing on disk. Refuses what a newer Muster wrote, and files from which no campaign can be had. */
export async function survey(files: CampaignFiles): Promise<Survey> {
  const checkpoint = files.checkpoint && parseCheckpoint(files.checkpoint)
  const journals = new Map<string, Journal>()
  for (const [file, bytes] of files.journals) journals.set(file, await readJournal(bytes, file))
  const all = [...journals.values()]

  const hints = new Map(all.flatMap(({ damaged }) => damaged.map(({ id, parent }) => [id, parent] as const)))
  const lineage = new Lineage(
    all.map(({ changes }) => changes),
    (id) => hints.get(id),
  )
  if (checkpoint) lineage.require(checkpoint.head)
  const [newest] = lineage.tips
  if (!newest) {
    const isDamaged = files.journals.size > 0
    throw new Refusal(
      say(isDamaged ? 'campaign.beyond-repair' : 'campaign.not-a-campaign', { folder: files.name }),
    )
  }
  const founding = lineage.standIns.find(({ parent }) => parent === null)
  if (founding) founding.writes = diff({}, foundedAfresh(files.name, replay(lineage.lineTo(newest.id))))
  if (checkpoint) fillFrom(checkpoint, lineage)

  const format = all.reduce((most, each) => Math.max(most, each.format), checkpoint?.format ?? 1)
  const found = { files, checkpoint, journals, lineage, newest, format }
  for (const { id } of lineage.tips) requireExplained(found, replay(lineage.lineTo(id)))
  return found
}

/** Only a lost change can explain a record that is missing. With none lost, this version has misread something. */
function requireExplained({ files, journals, lineage }: Survey, records: Records): void {
  requireUnderstood(records, keysIn(records), files.name)
  const hasLosses = [...journals.values()].some(
    ({ damaged, changes }) => damaged.length > 0 || changes.some(({ standIn }) => standIn),
  )
  if (hasLosses || lineage.standIns.length > 0) return
  const orphan = repairsOf(records).find(({ after }) => after === null)
  if (orphan) throw new NewerData(say('campaign.not-understood', { file: files.name, record: orphan.key }))
}

/** The records as of one change. */
export function recordsAt({ lineage, files }: Survey, id: string): Records {
  const records = replay(lineage.lineTo(id))
  if (!records.settings[ONLY] || !records.world[ONLY])
    throw new Refusal(say('campaign.beyond-repair', { folder: files.name }))
  return records
}

export function damagedJournals({ journals }: Survey): [string, Journal][] {
  return [...journals].filter(([, { damaged }]) => damaged.length > 0)
}

/** The stand-ins that the GM should hear of: not one for a cut-off line that the checkpoint makes good. */
export function gapsIn({ lineage, journals, checkpoint }: Survey): Change[] {
  const isCutOff = (id: string): boolean => [...journals.values()].some(({ cutOff }) => cutOff === id)
  return lineage.standIns.filter(({ id }) => id !== checkpoint?.head || !isCutOff(id))
}

/** Where the first change is lost, the creatures still tell which game it was. */
function foundedAfresh(name: string, later: Records): Records {
  const isWng = Object.values(later.statBlock).some((creature) => objectIn(creature).system === 'wng')
  const records = noRecords()
  foundCampaign(records, { name, options: isWng ? WNG : D100, typedDice: 'none' })
  return records
}

/** The checkpoint knows what the changes lost before it came to, so the last of their stand-ins writes that. */
function fillFrom({ head, state }: Checkpoint, lineage: Lineage): void {
  const [line, fresh] = [lineage.lineTo(head), new Set(lineage.standIns)]
  const last = line.findLast((change) => fresh.has(change))
  if (!last) return
  last.writes = []
  last.writes = diff(replay(line), state.expand())
}
