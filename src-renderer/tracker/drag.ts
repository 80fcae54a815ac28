import { shallowRef, type ShallowRef } from 'vue'
import { isVehicle } from '@shared/rules/vehicles/aboard'
import { useCard } from '../card/card'
import { useSelection } from './selection'

type Placement = 'move-before' | 'move-after' | 'get-in'

const rowOf = ({ target }: Event): HTMLElement | null =>
  target instanceof Element ? target.closest('[data-id]') : null

function placementOn(row: HTMLElement, y: number, canGetIn: boolean): Placement {
  const { top, height } = row.getBoundingClientRect()
  const share = (y - top) / height
  if (canGetIn && row.dataset.vehicle && share > 0.2 && share < 0.8) return 'get-in'
  return share < 0.5 ? 'move-before' : 'move-after'
}

/**
 * Drag to reorder, or onto the middle of a vehicle to get in. Put `listeners` on a list whose rows have a `data-id`.
 * `dropTarget` says where to draw the line.
 */
export function useDrag(): {
  dropTarget: ShallowRef<{ id: string; placement: Placement } | undefined>
  listeners: Record<string, (event: DragEvent) => void>
} {
  const [card, selection] = [useCard(), useSelection()]
  const dropTarget = shallowRef<{ id: string; placement: Placement }>()
  let dragged: string | undefined
  /** A marked row takes the other marked rows with it. */
  const boarders = (): string[] => {
    const ids = dragged && selection.marks.includes(dragged) ? selection.marks : [dragged]
    return selection.fighters.flatMap((each) => (ids.includes(each.id) && !isVehicle(each) ? each.id : []))
  }

  const listeners: Record<string, (event: DragEvent) => void> = {
    dragstart: (event) => (dragged = rowOf(event)?.dataset.id),
    dragend: () => (dragged = dropTarget.value = undefined),
    dragover(event) {
      const row = rowOf(event)
      const id = row?.dataset.id
      if (!dragged || !row || !id) return
      event.preventDefault()
      const placement = placementOn(row, event.clientY, boarders().length > 0)
      if (dropTarget.value?.id !== id || dropTarget.value.placement !== placement)
        dropTarget.value = { id, placement }
    },
    drop() {
      if (!dragged || !dropTarget.value || dragged === dropTarget.value.id) return
      const { placement: type, id } = dropTarget.value
      card.run(type === 'get-in' ? { type, who: boarders(), vehicle: id } : { type, who: dragged, other: id })
    },
  }
  return { dropTarget, listeners }
}
