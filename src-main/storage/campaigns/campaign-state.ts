import { deflateRawSync, inflateRawSync } from 'node:zlib'
import { applyWrites, type Change } from '@shared/campaign/change'
import {
  fightsNeededBy,
  finishedFightIds,
  recordsOfFights,
  withFights,
  withoutFights,
  type FightRecords,
} from '@shared/campaign/finished-fights'
import { KINDS, type Records } from '@shared/campaign/records'
import { tableOf } from '@shared/lists'

/** Finished fights by the encounter's id, each as JSON, deflated, in base64. */
export type CompressedFights = Record<string, string>

/** A campaign's records. Finished fights stay compressed until they are needed, so opening does not parse them. */
export class CampaignState {
  constructor(
    /** Every record except the combatants and stat blocks of the `finished` fights. */
    public records: Records,
    public finished: CompressedFights = {},
  ) {}

  /** A copy that can be changed without affecting this state. */
  copy(): CampaignState {
    const tables = tableOf(KINDS, (kind) => ({ ...this.records[kind] }))
    return new CampaignState(tables as Records, { ...this.finished })
  }

  apply(change: Change): void {
    this.expandFor(change)
    applyWrites(this.records, change.writes)
  }

  expandFor(change: Change): void {
    this.expand(fightsNeededBy(change, this.records, Object.keys(this.finished)))
  }

  /** Decompresses these fights (by default, all) into `records`. */
  expand(ids: readonly string[] = Object.keys(this.finished)): Records {
    const compressed = ids.flatMap((id) => this.finished[id] ?? [])
    this.records = withFights(this.records, compressed.map(expandFight))
    for (const id of ids) Reflect.deleteProperty(this.finished, id)
    return this.records
  }

  compress(): this {
    const fights = recordsOfFights(this.records, finishedFightIds(this.records))
    this.records = withoutFights(this.records, [...fights.values()])
    for (const [id, fight] of fights)
      this.finished[id] = deflateRawSync(JSON.stringify(fight)).toString('base64')
    return this
  }

  fights(ids: readonly string[]): Record<string, FightRecords> {
    return Object.fromEntries(recordsOfFights(this.expand(ids), ids))
  }
}

export function expandFight(compressed: string): FightRecords {
  return JSON.parse(inflateRawSync(Buffer.from(compressed, 'base64')).toString()) as FightRecords
}
