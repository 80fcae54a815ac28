import { computed, nextTick, onMounted, shallowRef, watch, type Ref, type ShallowRef } from 'vue'

/** A form's undo and redo stacks. Each item is the form's whole state, as JSON. */
export type EditStacks = Record<EditDirection, string[]>
export type EditDirection = 'undo' | 'redo'

interface EditHistory {
  edits: ShallowRef<EditStacks>
  take(direction: EditDirection): void
  /** For the form's element. A run of typing in one field is one edit. */
  listeners: { beforeinput(event: InputEvent): void; focusout(): void }
}

/** Undo and redo for whatever changes `state`. `changed` gets each new state as plain data. */
export function useEdits<State>(
  state: Ref<State>,
  earlier: EditStacks | undefined,
  changed: (state: State, edits: EditStacks) => void,
): EditHistory {
  const edits = shallowRef<EditStacks>(earlier ?? { undo: [], redo: [] })
  const json = computed(() => JSON.stringify(state.value))
  /** The last recorded state. Undefined after mount or undo, while the fields fill in derived values: not an edit. */
  let recorded: string | undefined
  /** The `inputType` of the coming edit, and that of the previous edit. */
  let [typing, typed]: (string | undefined)[] = []

  const notify = (): void => changed(JSON.parse(json.value) as State, edits.value)
  const resume = (): void => void (recorded = json.value)
  onMounted(resume)

  watch(
    json,
    (now) => {
      if (recorded === undefined || recorded === now) return
      const { undo } = edits.value
      edits.value = { undo: typing && typing === typed ? undo : [...undo, recorded], redo: [] }
      ;[recorded, typed, typing] = [now, typing, undefined]
      notify()
    },
    { flush: 'post' },
  )

  function take(direction: EditDirection): void {
    const back = direction === 'undo' ? 'redo' : 'undo'
    const target = edits.value[direction].at(-1)
    if (target === undefined) return
    edits.value = {
      ...edits.value,
      [direction]: edits.value[direction].slice(0, -1),
      [back]: [...edits.value[back], json.value],
    }
    state.value = JSON.parse(target) as State
    recorded = typed = typing = undefined
    notify()
    void nextTick(resume)
  }

  function beforeinput({ target, inputType }: InputEvent): void {
    const { selectionStart, selectionEnd } = target as HTMLInputElement | HTMLTextAreaElement
    // Typing over a selection starts a new edit, so that undo brings the old text back.
    if (selectionStart !== selectionEnd) typed = undefined
    typing = inputType
  }

  return { edits, take, listeners: { beforeinput, focusout: () => (typed = typing = undefined) } }
}
