import { summaryOf, type OutcomeStep } from '../rules/fight/step'
import type { Change } from './change'
import type { Key } from './records'

export type Direction = 'undo' | 'redo'

/** A change without its writes and steps: enough for the log and the undo stacks. */
export interface HistoryEntry extends Pick<Change, 'id' | 'parent' | 'scope' | 'label' | 'round'> {
  /** On an undo or a redo: the change of this scope that it takes back or repeats. */
  reverts?: { change: string; as: Direction }
  /** On an undone entry: the id of the undo. */
  undoneBy?: string
  summary: OutcomeStep[]
  hasWorking: boolean
  /** Whether the GM typed in a die's result. */
  typed: boolean
  keys: Key[]
  /** A stand-in or a choice of branch. Undo skips these. */
  structural: boolean
}

/** One scope's history. Undo takes the last of `done`, and redo the last of `undone`. */
export interface Stacks {
  done: HistoryEntry[]
  undone: HistoryEntry[]
}

/** The stack that each direction takes from. */
export const STACK = { undo: 'done', redo: 'undone' } as const

export function entryOf(change: Change): HistoryEntry {
  const { id, parent, scope, label, round, steps, writes, standIn, settles } = change
  const hasWorking = steps.some(({ kind }) => kind === 'roll' || kind === 'sum')
  const typed = steps.some(
    (step) => step.kind === 'roll' && (step.typedTotal || step.dice.some(({ source }) => source === 'typed')),
  )
  return {
    id,
    parent,
    scope,
    label,
    round,
    summary: summaryOf(steps),
    hasWorking,
    typed,
    keys: writes.map(({ key }) => key),
    structural: standIn ?? settles !== undefined,
  }
}

/** One entry for an ordinary change. An undo or a redo gets one for each change that it reverts. */
export function entriesOf(change: Change): HistoryEntry[] {
  const [entry, { reverts }] = [entryOf(change), change]
  if (!reverts) return [entry]
  return reverts.changes.map(({ id, scope }) => ({
    ...entry,
    scope,
    keys: [],
    reverts: { change: id, as: reverts.as },
  }))
}

/** Works out a scope's undo and redo stacks by going through its entries in order. */
export function stacksOf(entries: readonly HistoryEntry[], from: Stacks = { done: [], undone: [] }): Stacks {
  const [done, undone] = [[...from.done], [...from.undone]]
  for (const entry of entries) {
    // The campaign's first change cannot be undone.
    if (entry.parent === null || entry.structural) continue
    if (!entry.reverts) {
      done.push(entry)
      undone.length = 0
      continue
    }
    const isUndo = entry.reverts.as === 'undo'
    const [source, target] = isUndo ? [done, undone] : [undone, done]
    // The reverted change is on top of the stack, unless it was lost with a damaged line.
    const top = source.at(-1)?.id === entry.reverts.change && source.pop()
    if (top) target.push({ ...top, undoneBy: isUndo ? entry.id : undefined })
  }
  return { done, undone }
}
