import { applyWrites, type Change } from '@shared/campaign/change'
import { say } from '@shared/locales/message'
import { CampaignState } from './campaign-state'
import { checkpointText } from '../journal/checkpoint'
import type { CampaignFiles } from './files'
import { journalsFor, renameChange, branchChoiceChange } from '../recovery/repair'
import { damageReport } from '../recovery/report'
import { recordsAt, type HistoryScan } from '../recovery/scan'

export function withChanges(files: CampaignFiles, changes: readonly Change[]): CampaignFiles {
  return { ...files, journals: new Map([...files.journals, ...journalsFor(changes)]) }
}

/** The files of a new campaign that continues the branch ending at `from`, renamed if `name` is given. */
export function copyBranch(scan: HistoryScan, from: string, name?: string): CampaignFiles {
  const records = recordsAt(scan, from)
  const branchChoice = branchChoiceChange(scan, from, say('campaign.copied'))
  const last = name === undefined ? branchChoice : renameChange(branchChoice.id, records, name)
  applyWrites(records, last.writes)
  const files = withChanges(scan.files, [...scan.lineage.standIns, ...new Set([branchChoice, last])])
  // An empty `covered` forces a full scan when the copy is opened, which reports and repairs the damage.
  const covered = damageReport(scan, from).length > 0 ? {} : lengthsOf(files, scan)
  return {
    ...files,
    checkpoint: Buffer.from(checkpointText({ head: last.id, covered, state: new CampaignState(records) })),
  }
}

/** Rebuilds an imported campaign's checkpoint. If there is damage or a fork, opening is made to scan in full. */
export function withRebuiltCheckpoint(scan: HistoryScan): CampaignFiles {
  const { files, lineage, newest, checkpoint } = scan
  const isWhole =
    lineage.tips.length === 1 && lineage.standIns.length === 0 && damageReport(scan).length === 0
  const fresh = isWhole
    ? {
        head: newest.id,
        covered: lengthsOf(files, scan),
        state: new CampaignState(recordsAt(scan, newest.id)),
      }
    : checkpoint && { ...checkpoint, covered: {} }
  return fresh ? { ...files, checkpoint: Buffer.from(checkpointText(fresh)) } : files
}

function lengthsOf({ journals }: CampaignFiles, scan: HistoryScan): Record<string, number> {
  return Object.fromEntries(
    [...journals].map(([file, bytes]) => [file, (scan.journals.get(file) ?? bytes).length]),
  )
}
