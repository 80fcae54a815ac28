import { shallowRef, type ShallowRef } from 'vue'
import { useCard } from '../card/card'

type Placement = 'move-before' | 'move-after'

const rowOf = ({ target }: Event): HTMLElement | null =>
  target instanceof Element ? target.closest('[data-id]') : null

/** Drag to reorder. Put `listeners` on a list whose rows have a `data-id`. `dropTarget` says where to draw the line. */
export function useDrag(): {
  dropTarget: ShallowRef<{ id: string; placement: Placement } | undefined>
  listeners: Record<string, (event: DragEvent) => void>
} {
  const card = useCard()
  const dropTarget = shallowRef<{ id: string; placement: Placement }>()
  let dragged: string | undefined

  const listeners: Record<string, (event: DragEvent) => void> = {
    dragstart: (event) => (dragged = rowOf(event)?.dataset.id),
    dragend: () => (dragged = dropTarget.value = undefined),
    dragover(event) {
      const row = rowOf(event)
      const id = row?.dataset.id
      if (!dragged || !row || !id) return
      event.preventDefault()
      const { top, height } = row.getBoundingClientRect()
      const placement = event.clientY < top + height / 2 ? 'move-before' : 'move-after'
      if (dropTarget.value?.id !== id || dropTarget.value.placement !== placement)
        dropTarget.value = { id, placement }
    },
    drop() {
      if (dragged && dropTarget.value && dragged !== dropTarget.value.id)
        card.run({ type: dropTarget.value.placement, who: dragged, other: dropTarget.value.id })
    },
  }
  return { dropTarget, listeners }
}
