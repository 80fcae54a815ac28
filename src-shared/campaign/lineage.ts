import { say } from '../locales/message'
import { CAMPAIGN_SCOPE, type Change } from './change'

/** How the changes of a campaign's journals descend from one another. */
export class Lineage {
  /** Made here, for the changes that others name as their parent and that no journal holds. */
  readonly standIns: Change[] = []
  private readonly byId = new Map<string, Change>()
  private readonly children = new Map<string | null, Change[]>()
  private readonly settled = new Set<string>()
  private readonly leaves = new Set<Change>()

  /** Each journal is its readable changes, in the order of its lines. A damaged line may still hint at its parent. */
  constructor(
    journals: readonly Change[][],
    private readonly parentOfLost: (id: string) => string | undefined,
  ) {
    for (const change of journals.flat()) {
      // The change itself may arrive long after its stand-in.
      if (this.byId.get(change.id)?.standIn ?? !this.byId.has(change.id)) this.byId.set(change.id, change)
    }
    for (const change of this.byId.values()) this.link(change)

    for (const changes of journals) {
      changes.forEach(({ parent }, line) => {
        const above = changes[line - 1]
        if (above && this.lacks(parent)) this.standIn(parent, above)
      })
    }
    this.descend(this.children.get(null) ?? [])
    // Where a whole journal or its start is missing, only the clock can tell what came before.
    const adrift = [...this.byId.values()].filter(({ parent }) => this.lacks(parent))
    for (const { parent, at } of adrift.sort((a, b) => a.at - b.at)) this.require(parent, at)
  }

  /** The last change of each side, newest first. More than one is a fork. */
  get tips(): Change[] {
    return [...this.leaves].filter(({ id }) => !this.settled.has(id)).sort((a, b) => b.at - a.at)
  }

  /** False for a stand-in. */
  holds(id: string): boolean {
    return this.byId.has(id) && !this.byId.get(id)?.standIn
  }

  /** If a change that is known to have been made by some time is missing, it gets a stand-in. */
  require(id: string | null, by = Infinity): void {
    if (!this.lacks(id)) return
    const hinted = this.lineTo(this.parentOfLost(id) ?? '')
    const parent = hinted[0]?.parent === null ? hinted.at(-1) : this.lastMadeBy(by)
    if (parent) this.leaves.delete(parent)
    this.descend([this.standIn(id, parent)])
  }

  /** From the founding of the campaign to this change. */
  lineTo(id: string): Change[] {
    const line = new Set<Change>()
    for (let at = this.byId.get(id); at && !line.has(at); at = this.byId.get(at.parent ?? '')) line.add(at)
    return [...line].reverse()
  }

  /** What was made later is another side, which a lost change must not be laid over. */
  private lastMadeBy(time: number): Change | undefined {
    const { tips } = this
    const wasMade = ({ at }: Change): boolean => at <= time
    return tips.find(wasMade) ?? this.lineTo(tips.at(-1)?.id ?? '').findLast(wasMade) ?? tips.at(-1)
  }

  private lacks(id: string | null): id is string {
    return id !== null && !this.byId.has(id)
  }

  private standIn(id: string, after: Change | undefined): Change {
    const change: Change = {
      id,
      parent: after?.id ?? null,
      scope: CAMPAIGN_SCOPE,
      at: after?.at ?? 0,
      label: say('campaign.lost-changes'),
      steps: [],
      writes: [],
      standIn: true,
    }
    this.byId.set(id, change)
    this.standIns.push(change)
    this.link(change)
    return change
  }

  private link(change: Change): void {
    const siblings = this.children.get(change.parent)
    if (siblings) siblings.push(change)
    else this.children.set(change.parent, [change])
    for (const id of change.settles ?? []) this.settled.add(id)
  }

  private descend(from: readonly Change[]): void {
    const waiting = [...from]
    for (let change = waiting.pop(); change; change = waiting.pop()) {
      const children = this.children.get(change.id)
      if (children) waiting.push(...children)
      else this.leaves.add(change)
    }
  }
}
