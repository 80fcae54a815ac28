import { shallowRef, type ShallowRef } from 'vue'
import type { Change } from '@shared/campaign/change'
import {
  fightsNeededBy,
  finishedFightIds,
  withFights,
  type FightRecords,
} from '@shared/campaign/finished-fights'
import { noRecords, type Records } from '@shared/campaign/records'
import { call } from '../bridge'
import type { History } from './history'

export interface FinishedFights {
  /** Marks every finished fight as unloaded. Call when main has sent new records. */
  reset(): void
  isLoaded(id: string): boolean
  /** Adds these fights, or all, to the records. */
  loadFights(ids?: readonly string[]): Promise<void>
  /** The records, once they hold every fight that the change needs. */
  recordsFor(change: Change): Promise<Records>
}

/** Fetches a finished fight's records from main when they are first needed. */
export function useFinishedFights(
  records: ShallowRef<Records | null>,
  history: ShallowRef<History | null>,
): FinishedFights {
  const unloaded = shallowRef(new Set<string>())

  function reset(): void {
    unloaded.value = new Set(finishedFightIds(records.value ?? noRecords()))
  }

  const isLoaded = (id: string): boolean => !unloaded.value.has(id)

  async function loadFights(wanted: readonly string[] = [...unloaded.value]): Promise<void> {
    const [open, ids] = [history.value, wanted.filter((id) => !isLoaded(id))]
    if (!open || ids.length === 0) return
    const text = await call('campaigns:fights', { folder: open.folder, ids })
    if (history.value !== open || !records.value) return
    // Skip a fight that another request loaded meanwhile, since it may have been edited since.
    const fresh = Object.entries(JSON.parse(text) as Record<string, FightRecords>).filter(
      ([id]) => !isLoaded(id),
    )
    records.value = withFights(
      records.value,
      fresh.map(([, fight]) => fight),
    )
    unloaded.value = new Set([...unloaded.value].filter((id) => !ids.includes(id)))
  }

  async function recordsFor(change: Change): Promise<Records> {
    await loadFights(fightsNeededBy(change, records.value ?? noRecords(), [...unloaded.value]))
    return records.value ?? noRecords()
  }

  return { reset, isLoaded, loadFights, recordsFor }
}
