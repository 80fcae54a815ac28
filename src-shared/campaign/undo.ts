import { notableIn, type OutcomeStep } from '../rules/fight/step'
import type { Change } from './change'
import type { Key } from './records'

/** A change without its bulk: enough for the log and for undo to find its way. */
export interface Entry extends Pick<Change, 'id' | 'scope' | 'label' | 'round' | 'reverts'> {
  summary: OutcomeStep[]
  hasWorking: boolean
  keys: Key[]
}

/** One scope's history. Undo takes the last of `done`, and redo the last of `undone`. */
export interface Stacks {
  done: Entry[]
  undone: Entry[]
}

export function entryOf({ id, scope, label, round, reverts, steps, writes }: Change): Entry {
  const hasWorking = steps.some(({ kind }) => kind === 'roll' || kind === 'sum' || kind === 'choice')
  return {
    id,
    scope,
    label,
    round,
    reverts,
    summary: notableIn(steps),
    hasWorking,
    keys: writes.map(({ key }) => key),
  }
}

/** Undo and redo are changes too, so the stacks are whatever the scope's changes add up to. */
export function stacksOf(entries: readonly Entry[], from: Stacks = { done: [], undone: [] }): Stacks {
  const [done, undone] = [[...from.done], [...from.undone]]
  for (const entry of entries) {
    if (!entry.reverts) {
      done.push(entry)
      undone.length = 0
    } else if (entry.reverts.as === 'undo') undone.push(...done.splice(-1))
    else done.push(...undone.splice(-1))
  }
  return { done, undone }
}
