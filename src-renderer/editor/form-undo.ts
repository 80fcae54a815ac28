import { defineStore } from 'pinia'
import { onScopeDispose, shallowRef, type ShallowRef } from 'vue'
import { say, type Text } from '@shared/locales/message'
import { bindCommands } from '../core/commands'
import type { EditStacks, EditDirection } from './edits'

interface FormUndo {
  /** Describes the next undo or redo. Undefined if there is none. */
  label(direction: EditDirection): Text | undefined
  take(direction: EditDirection): void
}

/** The undo of the form on screen, which the top bar offers in place of any other. */
export const useFormUndo = defineStore('form-undo', () => ({ current: shallowRef<FormUndo>() }))

/**
 * Gives the undo keys to the calling form until it unmounts, even with nothing to undo, so they change nothing
 * else.
 */
export function claimUndo(edits: ShallowRef<EditStacks>, take: FormUndo['take']): void {
  const store = useFormUndo()
  const own: FormUndo = {
    label: (direction) => (edits.value[direction].length > 0 ? say('form.edit') : undefined),
    take,
  }
  store.current = own
  onScopeDispose(() => store.current === own && (store.current = undefined))
  bindCommands({ undo: () => take('undo'), redo: () => take('redo') })
}
