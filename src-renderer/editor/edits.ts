import { computed, nextTick, onMounted, shallowRef, watch, type Ref, type ShallowRef } from 'vue'

/** The states of a form, as JSON, that undo and redo lead to. */
export type Edits = Record<Way, string[]>
export type Way = 'undo' | 'redo'

interface EditHistory {
  edits: ShallowRef<Edits>
  take(way: Way): void
  /** For the form's element. A run of typing in one field is one edit. */
  listeners: { beforeinput(event: InputEvent): void; focusout(): void }
}

/** Undo and redo for whatever changes `state`. `changed` gets each new state as plain data. */
export function useEdits<State>(
  state: Ref<State>,
  earlier: Edits | undefined,
  changed: (state: State, edits: Edits) => void,
): EditHistory {
  const edits = shallowRef<Edits>(earlier ?? { undo: [], redo: [] })
  const json = computed(() => JSON.stringify(state.value))
  /** Undefined while the fields work out what follows from a state that they were given, which is no edit. */
  let recorded: string | undefined
  /** The `inputType` of the edit that is coming, and of the last. */
  let [typing, typed]: (string | undefined)[] = []

  const tell = (): void => changed(JSON.parse(json.value) as State, edits.value)
  const resume = (): void => void (recorded = json.value)
  onMounted(resume)

  watch(
    json,
    (now) => {
      if (recorded === undefined || recorded === now) return
      const { undo } = edits.value
      edits.value = { undo: typing && typing === typed ? undo : [...undo, recorded], redo: [] }
      ;[recorded, typed, typing] = [now, typing, undefined]
      tell()
    },
    { flush: 'post' },
  )

  function take(way: Way): void {
    const back = way === 'undo' ? 'redo' : 'undo'
    const target = edits.value[way].at(-1)
    if (target === undefined) return
    edits.value = {
      ...edits.value,
      [way]: edits.value[way].slice(0, -1),
      [back]: [...edits.value[back], json.value],
    }
    state.value = JSON.parse(target) as State
    recorded = typed = typing = undefined
    tell()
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
