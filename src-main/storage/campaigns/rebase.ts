import { CAMPAIGN_SCOPE, inverse, conflictingKeys, scopesOf, type Change } from '@shared/campaign/change'
import { NOTES_SCOPE } from '@shared/campaign/notes'
import { objectIn } from '@shared/files/json'
import type { CampaignState } from './campaign-state'

/**
 * Returns the state with the synced changes (`theirs`) applied before our unsaved ones (`ours`), or undefined if they
 * conflict. `state` already includes `ours`, and is not changed.
 */
export function rebase(state: CampaignState, ours: Change[], theirs: Change[]): CampaignState | undefined {
  const taken = new Set(theirs.flatMap((change) => [...scopesOf(change), ...notesOf(change)]))
  if (ours.some((change) => dependenciesOf(change).some((dependency) => taken.has(dependency))))
    return undefined

  const rebased = state.copy()
  for (const change of ours.toReversed()) rebased.apply({ ...change, writes: inverse(change.writes) })
  for (const change of theirs) rebased.apply(change)
  for (const change of ours) {
    rebased.expandFor(change)
    if (conflictingKeys(rebased.records, change.writes).length > 0) return undefined
    rebased.apply(change)
  }
  return rebased
}

/** What a change depends on besides the records that it writes: a whole fight, a whole note, or an undo stack. */
function dependenciesOf(change: Change): string[] {
  if (change.scope === NOTES_SCOPE) return notesOf(change)
  return change.scope === CAMPAIGN_SCOPE && !change.reverts ? [] : scopesOf(change)
}

function notesOf({ scope, writes }: Change): string[] {
  if (scope !== NOTES_SCOPE) return []
  return writes.map(({ before, after }) => `note/${String(objectIn(before ?? after).subject)}`)
}
