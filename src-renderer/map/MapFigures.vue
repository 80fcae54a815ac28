<script setup lang="ts">
import { computed } from 'vue'
import { say } from '@shared/locales/message'
import { memo } from '@shared/rules/memo'
import type { Figure } from '@shared/rules/space/map/schema'
import { useCard } from '../card/card'
import { useNavigation } from '../core/navigation'
import { useTranslation } from '../core/translation'
import { useRows, type TrackerRow } from '../tracker/rows'
import MapFigure from './parts/MapFigure.vue'
import { useTurning } from './turning'

const [navigation, card, rows, { $say }] = [useNavigation(), useCard(), useRows(), useTranslation()]
const turning = useTurning()

/** An open card's move shows where it would end. The fallen lie under the rest. */
const figures = computed(() => {
  const [now, next] = [navigation.situation, card.resolution].map((each) => each?.scene.fight?.combatants)
  const { out, lists } = rows.value
  const all = [...out, ...lists.flatMap((list) => list.rows)]
  return all.flatMap((row, index) => {
    const placed = (next?.[row.id] ?? now?.[row.id])?.figure
    if (!placed) return []
    const figure = turning.dragged?.who === row.id ? { ...placed, facing: turning.dragged.facing } : placed
    const riders = all.filter(
      ({ id }) => placed.facing !== undefined && now?.[id]?.aboard?.vehicle === row.id,
    )
    const isOut = index < out.length
    return { row, figure, riders, isOut, label: describe(row, figure, riders) }
  })
})

function describe({ name, gauge, tags }: TrackerRow, { facing }: Figure, riders: TrackerRow[]): string {
  return [
    name,
    gauge.note ?? `${gauge.value} / ${gauge.max}`,
    ...tags.map(({ text }) => text),
    ...(facing === undefined ? [] : [say('map.facing', { degrees: String(facing) })]),
    ...(riders.length > 0 ? [say('map.carrying', { who: riders.map((each) => each.name) })] : []),
  ]
    .map($say)
    .join(' · ')
}

/** The same list while a row is unchanged, so that its figure is not drawn again. */
const conditionsOf = memo(({ tags }: TrackerRow) =>
  tags.flatMap(({ text, tone }) => (tone === 'plain' ? [] : text)),
)
</script>

<template>
  <MapFigure
    v-for="{ row, figure, riders, isOut, label } in figures"
    :key="row.id"
    role="img"
    :aria-label="$t('map.figure', { who: label, column: figure.x + 1, row: figure.y + 1 })"
    :data-figure="row.id"
    :class="{ out: isOut, hidden: row.hidden }"
    :figure="figure"
    :name="row.name"
    :side="row.side"
    :health="(row.preview ?? row.gauge).value / (row.gauge.max || 1)"
    :conditions="isOut ? undefined : conditionsOf(row)"
    :acting="[row, ...riders].some(({ acting }) => acting)"
    :targeted="[row, ...riders].some(({ picked }) => picked)"
  >
    <title>{{ label }}</title>
  </MapFigure>
</template>

<style scoped>
.figure {
  cursor: pointer;
}
.figure :deep([data-front]) {
  cursor: alias;
}
.hidden {
  opacity: 0.6;
}
.figure.out {
  color: var(--edge);
  opacity: 0.5;
}
</style>
