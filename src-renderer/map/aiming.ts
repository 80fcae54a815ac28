import { defineStore } from 'pinia'
import { computed, watch } from 'vue'
import { asksForCell } from '@shared/rules/space/figures'
import { cellAsTarget, readCell, writeCell } from '@shared/rules/space/map/aiming'
import { cellNearest, centreOf } from '@shared/rules/space/map/geometry'
import { footingOf } from '@shared/rules/space/map/measure'
import { keptOn } from '@shared/rules/space/map/placing'
import type { Point } from '@shared/rules/space/map/schema'
import { useCard } from '../card/card'
import { useSelection } from '../tracker/selection'

/** Answers the open card's question of which cell its area is aimed at. */
export const useAiming = defineStore('map-aiming', () => {
  const [card, selection] = [useCard(), useSelection()]

  /** Several, when foes attack together. */
  const questions = computed(() =>
    (card.resolution?.steps ?? []).flatMap((step) =>
      step.kind === 'choice' && asksForCell(step.id) ? step : [],
    ),
  )
  const isAsked = computed(() => questions.value.length > 0)
  const text = computed(() => String(questions.value[0]?.control.value ?? ''))
  const footing = computed(() => selection.target && footingOf(selection.target))
  /** What the card is aimed at: a cell, or else the target. */
  const target = computed(
    () =>
      (selection.target && footing.value && cellAsTarget(selection.target, text.value)) || selection.target,
  )

  /** With no point, the area goes back to the target. */
  function aimAt(point?: Point): void {
    const map = footing.value?.map
    const cell = point && map && keptOn(map, { x: Math.floor(point.x), y: Math.floor(point.y), size: 1 })
    for (const { id } of questions.value) card.answer(id, cell ? { choice: writeCell(cell) } : null)
  }

  /** Returns the new cell. The first step is from the target. */
  function step(by: Point): Point | undefined {
    const figure = footing.value?.figure
    const from = readCell(text.value) ?? (figure && cellNearest(figure, centreOf(figure)))
    const to = from && { x: from.x + by.x, y: from.y + by.y }
    aimAt(to)
    return to
  }

  watch(
    () => selection.target?.id,
    () => aimAt(),
  )

  return { isAsked, target, aimAt, step }
})
