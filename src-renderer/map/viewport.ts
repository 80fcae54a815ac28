import type { Box } from '@shared/rules/space/map/geometry'
import { computed, shallowRef, watch, type ComputedRef } from 'vue'
import { clamp } from '@shared/lists'
import { frameOn } from '@shared/rules/space/map/framing'
import type { BattleMap, Figure, Point } from '@shared/rules/space/map/schema'

/** The fewest cells that fill the view. */
const CLOSEST = 5
const MARGIN = 0.5

export interface Viewport {
  box: ComputedRef<Box>
  viewBox: ComputedRef<string>
  /** Keeps the point `at` where it is on screen. */
  zoom(factor: number, at?: Point): void
  pan(by: Point): void
  /** Pans just enough to bring a point into view. */
  show(point: Point): void
}

/** The part of the map that is on screen. A large map opens on its figures. */
export function useViewport(map: () => BattleMap, figures: () => Figure[]): Viewport {
  const whole = (): Point & { scale: number } => ({ x: map().columns / 2, y: map().rows / 2, scale: 1 })
  const view = shallowRef(whole())
  const size = computed(() => ({
    x: (map().columns + 2 * MARGIN) / view.value.scale,
    y: (map().rows + 2 * MARGIN) / view.value.scale,
  }))

  const box = computed(() => {
    const [{ x, y }, { x: width, y: height }] = [view.value, size.value]
    return { left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 }
  })

  function centreOn({ x, y }: Point, scale = view.value.scale): void {
    view.value = { x: clamp(x, 0, map().columns), y: clamp(y, 0, map().rows), scale }
  }

  function frame(): void {
    const { columns, rows } = map()
    const { left, top, right, bottom } = frameOn(figures(), undefined, {
      left: 0,
      top: 0,
      right: columns,
      bottom: rows,
    })
    const scale = Math.min(columns / (right - left), rows / (bottom - top))
    if (scale > 1) centreOn({ x: (left + right) / 2, y: (top + bottom) / 2 }, scale)
    else view.value = whole()
  }
  watch([() => map().columns, () => map().rows], frame, { immediate: true })

  return {
    box,
    viewBox: computed(() => `${box.value.left} ${box.value.top} ${size.value.x} ${size.value.y}`),
    zoom(factor, at = view.value) {
      const { x, y, scale: before } = view.value
      const scale = clamp(before * factor, 1, Math.max(CLOSEST, map().columns, map().rows) / CLOSEST)
      if (scale === 1) return void (view.value = whole())
      centreOn({ x: at.x + ((x - at.x) * before) / scale, y: at.y + ((y - at.y) * before) / scale }, scale)
    },
    pan: (by) => centreOn({ x: view.value.x + by.x, y: view.value.y + by.y }),
    show(point) {
      const near = (axis: keyof Point): number => {
        const room = size.value[axis] / 2 - MARGIN
        return clamp(view.value[axis], point[axis] - room, point[axis] + room)
      }
      centreOn({ x: near('x'), y: near('y') })
    },
  }
}
