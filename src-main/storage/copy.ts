import { applyWrites, type Change } from '@shared/campaign/change'
import { say } from '@shared/locales/message'
import { CampaignState } from './campaign-state'
import { checkpointText } from './checkpoint'
import type { CampaignFiles } from './files'
import { journalsFor, renaming, settling } from './mend'
import { damageReport } from './report'
import { recordsAt, type Survey } from './survey'

export function withChanges(files: CampaignFiles, changes: readonly Change[]): CampaignFiles {
  return { ...files, journals: new Map([...files.journals, ...journalsFor(changes)]) }
}

/** The files of a campaign of its own that goes on from one side, under another name if one is given. */
export function copyOf(found: Survey, from: string, name?: string): CampaignFiles {
  const records = recordsAt(found, from)
  const parting = settling(found, from, say('campaign.copied'))
  const last = name === undefined ? parting : renaming(parting.id, records, name)
  applyWrites(records, last.writes)
  const files = withChanges(found.files, [...found.lineage.standIns, ...new Set([parting, last])])
  // A checkpoint that covers nothing has the copy surveyed when it is opened.
  const covered = damageReport(found, from).length > 0 ? {} : lengthsOf(files, found)
  return {
    ...files,
    checkpoint: Buffer.from(checkpointText({ head: last.id, covered, state: new CampaignState(records) })),
  }
}

/** Files from elsewhere, with a checkpoint that hides none of their faults and holds nothing that they do not. */
export function asFound(found: Survey): CampaignFiles {
  const { files, lineage, newest, checkpoint } = found
  const isWhole =
    lineage.tips.length === 1 && lineage.standIns.length === 0 && damageReport(found).length === 0
  const fresh = isWhole
    ? {
        head: newest.id,
        covered: lengthsOf(files, found),
        state: new CampaignState(recordsAt(found, newest.id)),
      }
    : checkpoint && { ...checkpoint, covered: {} }
  return fresh ? { ...files, checkpoint: Buffer.from(checkpointText(fresh)) } : files
}

function lengthsOf({ journals }: CampaignFiles, found: Survey): Record<string, number> {
  return Object.fromEntries(
    [...journals].map(([file, bytes]) => [file, (found.journals.get(file) ?? bytes).length]),
  )
}
