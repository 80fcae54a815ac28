import { say } from '../locales/message'
import { CAMPAIGN_SCOPE, type Change } from './change'

/** The tree that a campaign's changes form through their `parent` ids. */
export class Lineage {
  /** Placeholders created for changes that are named as a parent, but are in no journal. */
  readonly standIns: Change[] = []
  private readonly byId = new Map<string, Change>()
  private readonly children = new Map<string | null, Change[]>()
  private readonly abandoned = new Set<string>()
  private readonly leaves = new Set<Change>()

  /** `journals` holds each journal's readable changes in file order. `parentHintFor` reads a damaged line's parent. */
  constructor(
    journals: readonly Change[][],
    private readonly parentHintFor: (id: string) => string | undefined,
  ) {
    for (const change of journals.flat()) {
      // A real change replaces its stand-in, however late it arrives.
      if (this.byId.get(change.id)?.standIn ?? !this.byId.has(change.id)) this.byId.set(change.id, change)
    }
    for (const change of this.byId.values()) this.link(change)

    for (const changes of journals) {
      changes.forEach(({ parent }, line) => {
        const previous = changes[line - 1]
        if (previous && this.isMissing(parent)) this.addStandIn(parent, previous)
      })
    }
    this.collectLeaves(this.children.get(null) ?? [])
    // If a whole journal or its start is missing, only timestamps can say where the lost change belongs.
    const orphans = [...this.byId.values()].filter(({ parent }) => this.isMissing(parent))
    for (const { parent, at } of orphans.sort((a, b) => a.at - b.at)) this.ensureExists(parent, at)
  }

  /** The last change of each branch that is not abandoned, newest first. More than one means a fork. */
  get tips(): Change[] {
    return [...this.leaves].filter(({ id }) => !this.abandoned.has(id)).sort((a, b) => b.at - a.at)
  }

  /** Whether the real change is present, rather than a stand-in. */
  has(id: string): boolean {
    return this.byId.has(id) && !this.byId.get(id)?.standIn
  }

  /** Adds a stand-in if the change is missing. `by` is the latest time at which it can have been made. */
  ensureExists(id: string | null, by = Infinity): void {
    if (!this.isMissing(id)) return
    const hinted = this.changesUpTo(this.parentHintFor(id) ?? '')
    const parent = hinted[0]?.parent === null ? hinted.at(-1) : this.newestChangeBy(by)
    if (parent) this.leaves.delete(parent)
    this.collectLeaves([this.addStandIn(id, parent)])
  }

  /** The campaign's changes from the first up to and including `id`. */
  changesUpTo(id: string): Change[] {
    const line = new Set<Change>()
    for (let at = this.byId.get(id); at && !line.has(at); at = this.byId.get(at.parent ?? '')) line.add(at)
    return [...line].reverse()
  }

  /** The newest change made by `time`. Later changes are another branch, so a stand-in must not follow them. */
  private newestChangeBy(time: number): Change | undefined {
    const { tips } = this
    const wasMade = ({ at }: Change): boolean => at <= time
    return tips.find(wasMade) ?? this.changesUpTo(tips.at(-1)?.id ?? '').findLast(wasMade) ?? tips.at(-1)
  }

  private isMissing(id: string | null): id is string {
    return id !== null && !this.byId.has(id)
  }

  private addStandIn(id: string, after: Change | undefined): Change {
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
    for (const id of change.settles ?? []) this.abandoned.add(id)
  }

  private collectLeaves(from: readonly Change[]): void {
    const waiting = [...from]
    for (let change = waiting.pop(); change; change = waiting.pop()) {
      const children = this.children.get(change.id)
      if (children) waiting.push(...children)
      else this.leaves.add(change)
    }
  }
}
