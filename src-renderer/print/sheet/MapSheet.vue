<script setup lang="ts">
import type { AnyFighter } from '@shared/rules/games'
import '@shared/rules/space/map'
import type { BattleMap, Drawing } from '@shared/rules/space/map/schema'
import { allAboard } from '@shared/rules/vehicles/aboard'
import MapFigure from '../../map/parts/MapFigure.vue'
import MapGround from '../../map/parts/MapGround.vue'
import { pathThrough } from '../../map/parts/paths'

/** `picture` is the address of the map's own. */
const { fighters, drawings } = defineProps<{
  map: BattleMap
  drawings: Drawing[]
  fighters: AnyFighter[]
  picture?: string
}>()

const figures = fighters.flatMap((each) => {
  const { id, name, side, combatant } = each
  const riders = allAboard(each).map((rider) => rider.name)
  const isOut = each.situation.rules.isOut(each)
  return combatant?.figure ? { id, name, side, figure: combatant.figure, riders, isOut } : []
})
/** The fallen lie under the rest. */
const layered = figures
  .map((each, index) => ({ ...each, number: index + 1 }))
  .sort((a, b) => Number(b.isOut) - Number(a.isOut))
const doors = drawings.filter((each) => each.kind === 'door')
</script>

<template>
  <svg :viewBox="`-0.2 -0.2 ${map.columns + 0.4} ${map.rows + 0.4}`">
    <MapGround :map="map" :drawings="drawings" :picture="picture" />
    <template v-for="{ id, points, open } in doors" :key="id">
      <path class="frame" :class="{ open }" :d="pathThrough(points)" />
      <path class="leaf" :d="pathThrough(points)" />
    </template>
    <MapFigure
      v-for="{ id, side, figure, isOut, number } in layered"
      :key="id"
      :class="{ out: isOut }"
      :figure="figure"
      :side="side"
      :name="String(number)"
    >
      <path v-if="isOut" class="cross" d="M0 0L100 100M100 0L0 100" />
    </MapFigure>
  </svg>
  <p>{{ $t('map.scale', { metres: map.metres }) }}</p>
  <div class="columns">
    <p v-for="({ id, name, riders, isOut }, index) in figures" :key="id">
      <b>{{ index + 1 }}</b> {{ name }}
      <template v-if="isOut">({{ $t('sheet.out') }})</template>
      <template v-if="riders.length > 0">({{ $t('map.carrying', { who: riders }) }})</template>
    </p>
  </div>
</template>

<style scoped>
svg {
  --panel: #fff;
  --edge: #777;
  --party: #555;
  --good: #333;
  display: block;
  width: 100%;
  max-height: 160mm;
  margin: 2mm 0;
}
path {
  fill: none;
}
.out :deep(.base) {
  fill: none;
  stroke: var(--edge);
}
.out :deep(text) {
  fill: var(--text);
  stroke: var(--ground);
  stroke-width: 14;
  paint-order: stroke;
}
.cross {
  stroke: var(--edge);
  stroke-width: 8;
}
.frame {
  stroke: var(--text);
  stroke-width: 0.32;
}
.open {
  stroke-dasharray: 0.1;
}
.leaf {
  stroke: var(--ground);
  stroke-width: 0.2;
}
</style>
