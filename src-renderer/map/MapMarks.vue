<script setup lang="ts">
import { computed } from 'vue'
import { boxAround, centreOf, cornersOf, lineBetween } from '@shared/rules/space/map/geometry'
import { figureOf } from '@shared/rules/space/map-rules'
import { inSightOnMap } from '@shared/rules/space/map/measure'
import { useCard } from '../card/card'
import { useSelection } from '../tracker/selection'
import { useAiming } from './aiming'
import { isRectangle, useDrawing } from './drawing'
import MapLabel from './parts/MapLabel.vue'
import { useMoving } from './moving'
import { pathAround, pathOfFront, pathThrough } from './parts/paths'

/** What is on the map only for now: the line of fire, a card's areas, a move and a half-made drawing. */
defineProps<{ metres: number }>()
const [selection, card, moving, drawing] = [useSelection(), useCard(), useMoving(), useDrawing()]
const aiming = useAiming()

const aim = computed(() => {
  const [{ actor }, { target }] = [selection, aiming]
  const [from, to] = [actor && figureOf(actor), target && figureOf(target)]
  if (!actor || !target || !from || !to || card.action?.type === 'move-figure') return undefined
  return { path: pathThrough(lineBetween(from, to)), blocked: !inSightOnMap(actor, target) }
})

const centre = computed(() => card.resolution?.outlines.findLast(({ cone }) => !cone)?.origin)

const way = computed(() => {
  const figure = moving.footing?.figure
  return (
    figure && pathThrough([figure, ...moving.path].map(({ x, y }) => centreOf({ x, y, size: figure.size })))
  )
})

const sketch = computed(() => {
  const ends = drawing.anchor && [drawing.anchor, drawing.cursor]
  return ends && pathThrough(isRectangle(drawing.tool) ? cornersOf(boxAround(ends)) : ends)
})
</script>

<template>
  <g aria-hidden="true">
    <path
      v-for="(outline, index) in card.resolution?.outlines"
      :key="index"
      class="area"
      :class="{ last: index + 1 === card.resolution?.outlines.length }"
      :d="pathAround(outline, metres)"
    />
    <circle v-if="centre" :cx="centre.x" :cy="centre.y" r="0.16" />
    <g v-if="moving.route" :class="{ blocked: moving.route.isBlocked }">
      <path :d="way" />
      <rect
        :x="moving.route.end.x"
        :y="moving.route.end.y"
        :width="moving.route.end.size"
        :height="moving.route.end.size"
        rx="0.2"
      />
      <path v-if="moving.route.end.facing !== undefined" :d="pathOfFront(moving.route.end)" />
      <MapLabel :at="{ x: centreOf(moving.route.end).x, y: moving.route.end.y - 0.45 }">
        {{ $t('map.metres', { metres: moving.route.cost }) }}
      </MapLabel>
    </g>
    <template v-else-if="drawing.tool">
      <path v-if="sketch" :d="sketch" />
      <circle :cx="drawing.cursor.x" :cy="drawing.cursor.y" r="0.22" />
    </template>
    <path v-else-if="aim" class="aim" :class="{ blocked: aim.blocked }" :d="aim.path" />
  </g>
</template>

<style scoped>
g {
  color: var(--brass);
  pointer-events: none;
}
.blocked {
  color: var(--harm);
  stroke-dasharray: 0.15 0.2;
}
path,
rect,
circle {
  fill: none;
  stroke: currentcolor;
  stroke-linejoin: round;
  stroke-width: 0.12;
}
rect,
circle,
.area.last {
  fill: currentcolor;
  fill-opacity: 0.3;
}
.aim,
.area {
  stroke-width: 0.06;
}
</style>
