import { shallowRef, type ShallowRef } from 'vue'
import { useCard } from '../card/card'

type Way = 'move-before' | 'move-after'

const rowOf = ({ target }: Event): HTMLElement | null =>
  target instanceof Element ? target.closest('[data-id]') : null

/** Reordering by mouse. `listeners` go on a list whose rows have a `data-id`, and `landing` says where the line is drawn. */
export function useDrag(): {
  landing: ShallowRef<{ id: string; way: Way } | undefined>
  listeners: Record<string, (event: DragEvent) => void>
} {
  const card = useCard()
  const landing = shallowRef<{ id: string; way: Way }>()
  let dragged: string | undefined

  const listeners: Record<string, (event: DragEvent) => void> = {
    dragstart: (event) => (dragged = rowOf(event)?.dataset.id),
    dragend: () => (dragged = landing.value = undefined),
    dragover(event) {
      const row = rowOf(event)
      const id = row?.dataset.id
      if (!dragged || !row || !id) return
      event.preventDefault()
      const { top, height } = row.getBoundingClientRect()
      const way = event.clientY < top + height / 2 ? 'move-before' : 'move-after'
      if (landing.value?.id !== id || landing.value.way !== way) landing.value = { id, way }
    },
    drop() {
      if (dragged && landing.value && dragged !== landing.value.id)
        card.run({ type: landing.value.way, who: dragged, other: landing.value.id })
    },
  }
  return { landing, listeners }
}
