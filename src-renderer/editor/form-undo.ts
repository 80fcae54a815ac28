import { defineStore } from 'pinia'
import { onScopeDispose, shallowRef, type ShallowRef } from 'vue'
import { say, type Text } from '@shared/locales/message'
import { bindCommands } from '../app/commands'
import type { Edits, Way } from './edits'

interface FormUndo {
  /** What a step that way would undo or redo, if there is one. */
  label(way: Way): Text | undefined
  take(way: Way): void
}

/** The undo of the form on screen, which the top bar offers in place of any other. */
export const useFormUndo = defineStore('form-undo', () => ({ current: shallowRef<FormUndo>() }))

/** For as long as the calling form lives, and even with nothing to undo: a key must not reach past it. */
export function claimUndo(edits: ShallowRef<Edits>, take: FormUndo['take']): void {
  const store = useFormUndo()
  const own: FormUndo = { label: (way) => (edits.value[way].length > 0 ? say('form.edit') : undefined), take }
  store.current = own
  onScopeDispose(() => store.current === own && (store.current = undefined))
  bindCommands({ undo: () => take('undo'), redo: () => take('redo') })
}
