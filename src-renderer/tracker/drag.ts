import { shallowRef, type ShallowRef } from 'vue'
import type { Figure } from '@shared/rules/games'
import { useCard } from '../card/card'

type Way = 'move-before' | 'move-after'

/** Reordering by mouse. `listenersOf` goes on each row, and `landing` says where the line is drawn. */
export function useDrag(): {
  landing: ShallowRef<{ id: string; way: Way } | undefined>
  listenersOf(figure: Figure): Record<string, (event: DragEvent) => void>
} {
  const card = useCard()
  const landing = shallowRef<{ id: string; way: Way }>()
  let dragged: string | undefined

  const listenersOf = ({ id }: Figure): Record<string, (event: DragEvent) => void> => ({
    dragstart: () => (dragged = id),
    dragend: () => (dragged = landing.value = undefined),
    dragover(event) {
      if (!dragged || !(event.currentTarget instanceof Element)) return
      event.preventDefault()
      const { top, height } = event.currentTarget.getBoundingClientRect()
      const way = event.clientY < top + height / 2 ? 'move-before' : 'move-after'
      if (landing.value?.id !== id || landing.value.way !== way) landing.value = { id, way }
    },
    drop() {
      if (dragged && dragged !== id && landing.value)
        card.run({ type: landing.value.way, who: dragged, other: id })
    },
  })
  return { landing, listenersOf }
}
