import type { PackChange, UndoLabels } from '@shared/channels/bestiary'
import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'

const STEPS_KEPT = 100

/**
 * Takes a change back, and resolves to the way to make it again.
 * Resolves to null, having written nothing, if something else has changed its files since.
 */
export type Reverse = () => Promise<Reverse | null>

interface UndoStep {
  change: PackChange
  reverse: Reverse
}

/** The bestiary's undo and redo. They last until Muster closes; after that, the trash has what was lost. */
export class UndoHistory {
  private readonly stacks: Record<keyof UndoLabels, UndoStep[]> = { undo: [], redo: [] }

  get labels(): UndoLabels {
    return { undo: this.stacks.undo.at(-1)?.change.label, redo: this.stacks.redo.at(-1)?.change.label }
  }

  record(change: PackChange, reverse: Reverse): PackChange {
    this.stacks.undo = [...this.stacks.undo, { change, reverse }].slice(-STEPS_KEPT)
    this.stacks.redo = []
    return change
  }

  /** After a disk error the step stays, to be retried. A step whose files were changed by a sync is dropped. */
  async step(direction: keyof UndoLabels): Promise<PackChange | null> {
    const step = this.stacks[direction].at(-1)
    if (!step) return null
    const reverse = await step.reverse()
    this.stacks[direction].pop()
    if (!reverse) throw new Refusal(say(`pack.${direction}-outdated`, { what: step.change.label }))
    this.stacks[direction === 'undo' ? 'redo' : 'undo'].push({ change: step.change, reverse })
    return step.change
  }
}
