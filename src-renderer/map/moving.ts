import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { isRunning } from '@shared/rules/fight/scene'
import type { Step } from '@shared/rules/fight/step'
import { footingOf } from '@shared/rules/space/map/measure'
import { keptOn } from '@shared/rules/space/map/placing'
import { routeOf } from '@shared/rules/space/map/route'
import type { Point } from '@shared/rules/space/map/schema'
import { carrierOf, driverOf } from '@shared/rules/vehicles/aboard'
import { useCard } from '../card/card'
import { useNavigation } from '../core/navigation'
import { useSelection } from '../tracker/selection'

function needsTheGm(step: Step): boolean {
  return step.kind === 'roll' || (step.kind === 'outcome' && (step.tone === 'warning' || 'prompt' in step))
}

/** The move that the GM is laying out, by dragging or with the arrow keys. */
export const useMoving = defineStore('map-moving', () => {
  const [navigation, selection, card] = [useNavigation(), useSelection(), useCard()]

  /** The figure in hand, if it is not that of whoever acts. */
  const held = ref<string | null>(null)
  /** The waypoints, and then where the figure is now. Empty until it has moved. */
  const path = shallowRef<Point[]>([])
  const mover = computed(() => {
    const fighter =
      selection.fighters.find(({ id }) => id === held.value) ?? selection.actor ?? selection.target
    return fighter && carrierOf(fighter)
  })
  const footing = computed(() => mover.value && footingOf(mover.value))
  const route = computed(() =>
    footing.value && path.value.length > 0 ? routeOf(footing.value, path.value) : undefined,
  )
  /** Only whoever acts pays for moving, on foot or as the driver. */
  const isPaid = computed(() => {
    const payer = mover.value && (driverOf(mover.value) ?? mover.value)
    return !!payer && payer.id === selection.actor?.id && isRunning(payer.situation)
  })

  function hold(id: string | null): void {
    ;[held.value, path.value] = [id, []]
  }
  watch(
    () => navigation.situation,
    () => hold(null),
  )

  function moveTo(point: Point): void {
    if (!footing.value) return
    const { x, y } = keptOn(footing.value.map, { ...point, size: footing.value.figure.size })
    const last = path.value.at(-1) ?? footing.value.figure
    if (x !== last.x || y !== last.y) path.value = [...path.value.slice(0, -1), { x, y }]
  }

  function step(by: Point): void {
    const from = path.value.at(-1) ?? footing.value?.figure
    if (from) moveTo({ x: from.x + by.x, y: from.y + by.y })
  }

  function addWaypoint(): void {
    path.value = [...path.value, ...path.value.slice(-1)]
  }

  /** A plain move is made at once. One that draws an attack or a warning waits on the card. */
  function finish(free: boolean): void {
    const action = {
      type: 'move-figure',
      who: mover.value?.id ?? '',
      path: path.value,
      free: free || !isPaid.value,
    } as const
    const { figure } = footing.value ?? {}
    const hasMoved = path.value.some(({ x, y }) => x !== figure?.x || y !== figure.y)
    hold(null)
    if (!hasMoved) return
    card.open(action)
    if (card.settled && !card.settled.steps.some(needsTheGm)) card.apply()
  }

  return { held, mover, footing, path, route, isPaid, hold, moveTo, step, addWaypoint, finish }
})
