import { notableIn, type OutcomeStep } from '../rules/fight/step'
import type { Change } from './change'
import type { Key } from './records'

/** A change without its bulk: enough for the log and for undo to find its way. */
export interface Entry extends Pick<Change, 'id' | 'parent' | 'scope' | 'label' | 'round' | 'reverts'> {
  summary: OutcomeStep[]
  hasWorking: boolean
  /** Some die came from the table. */
  typed: boolean
  keys: Key[]
  /** It mends the history itself, so undo passes it by. */
  structural: boolean
}

/** One scope's history. Undo takes the last of `done`, and redo the last of `undone`. */
export interface Stacks {
  done: Entry[]
  undone: Entry[]
}

export function entryOf(change: Change): Entry {
  const { id, parent, scope, label, round, reverts, steps, writes, standIn, settles } = change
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
    reverts,
    summary: notableIn(steps),
    hasWorking,
    typed,
    keys: writes.map(({ key }) => key),
    structural: standIn ?? settles !== undefined,
  }
}

/** Undo and redo are changes too, so the stacks are whatever the scope's changes add up to. */
export function stacksOf(entries: readonly Entry[], from: Stacks = { done: [], undone: [] }): Stacks {
  const [done, undone] = [[...from.done], [...from.undone]]
  for (const entry of entries) {
    // The change that founded the campaign cannot be undone.
    if (entry.parent === null || entry.structural) continue
    if (!entry.reverts) {
      done.push(entry)
      undone.length = 0
      continue
    }
    const [source, target] = entry.reverts.as === 'undo' ? [done, undone] : [undone, done]
    // What it reverts is on top, unless that was lost with a damaged line.
    if (source.at(-1)?.id === entry.reverts.change) target.push(...source.splice(-1))
  }
  return { done, undone }
}
