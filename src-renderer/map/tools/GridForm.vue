<script setup lang="ts">
import { LIMITS } from '@shared/limits'
import { clamp } from '@shared/lists'
import type { BattleMap, Grid } from '@shared/rules/space/map/schema'
import { useCard } from '../../card/card'
import { useSelection } from '../../tracker/selection'
import GridField from './GridField.vue'

const { map } = defineProps<{ map: BattleMap }>()
const [card, selection] = [useCard(), useSelection()]

function set(changed: Partial<Grid>): void {
  const { columns, rows, metres, picture } = map
  card.run({ type: 'set-grid', grid: { columns, rows, metres, picture, ...changed } })
}

/** A picture keeps its proportions. */
function setColumns(columns: number): void {
  set({
    columns,
    rows: map.picture ? clamp((map.rows * columns) / map.columns, 1, LIMITS.mapCells) : map.rows,
  })
}

function shift(axis: 'x' | 'y', cells: number): void {
  set({ picture: map.picture && { ...map.picture, [axis]: cells } })
}
</script>

<template>
  <div class="row wrap">
    <GridField label="map.cell" :value="map.metres" :min="0.1" :max="100" @set="set({ metres: $event })" />
    <GridField label="map.columns" :value="map.columns" :min="1" :max="LIMITS.mapCells" @set="setColumns" />
    <template v-if="map.picture">
      <GridField
        label="map.shift-right"
        :value="map.picture.x"
        :min="-1"
        :max="1"
        @set="shift('x', $event)"
      />
      <GridField label="map.shift-down" :value="map.picture.y" :min="-1" :max="1" @set="shift('y', $event)" />
    </template>
    <GridField
      v-else
      label="map.rows"
      :value="map.rows"
      :min="1"
      :max="LIMITS.mapCells"
      @set="set({ rows: $event })"
    />
    <GridField
      v-if="selection.target?.combatant?.figure"
      label="map.figure-size"
      :value="selection.target.combatant.figure.size"
      :min="1"
      :max="LIMITS.figureCells"
      whole
      @set="card.run({ type: 'resize-figure', who: selection.target.id, size: $event })"
    />
  </div>
</template>
