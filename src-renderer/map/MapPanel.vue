<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import { drawingsOf } from '@shared/campaign/scene'
import { pictureUrl } from '@shared/channels/maps'
import { figureOf } from '@shared/rules/space/map-rules'
import { boxAround, centreOf } from '@shared/rules/space/map/geometry'
import type { BattleMap } from '@shared/rules/space/map/schema'
import { useCampaign } from '../core/campaign/campaign'
import { useNavigation } from '../core/navigation'
import { useSelection } from '../tracker/selection'
import { useDrawing } from './drawing'
import { useMapKeys } from './keys'
import { useMoving } from './moving'
import MapDoors from './MapDoors.vue'
import MapFigures from './MapFigures.vue'
import MapFog from './parts/MapFog.vue'
import MapGround from './parts/MapGround.vue'
import MapMarks from './MapMarks.vue'
import MapStatus from './MapStatus.vue'
import MapTools from './tools/MapTools.vue'
import { useMapPointer } from './pointer'
import { useViewport } from './viewport'

const { map } = defineProps<{ map: BattleMap }>()
const [campaign, navigation, drawing, moving] = [useCampaign(), useNavigation(), useDrawing(), useMoving()]

// Through the table, which a move leaves alone, so that a move draws no wall again.
const table = computed(() => campaign.records?.drawing)
const drawings = computed(() => Object.values(drawingsOf({ drawing: table.value ?? {} }, navigation.scope)))
const clearings = computed(() =>
  drawings.value.flatMap(({ kind, points }) => (kind === 'clearing' ? boxAround(points) : [])),
)
const picture = computed(() => map.picture && pictureUrl(campaign.history?.folder ?? '', map.picture.file))
const missing = ref<string>()

const [tall, focused] = [ref(false), ref(false)]
const selection = useSelection()
const viewport = useViewport(
  () => map,
  () => selection.fighters.flatMap((each) => figureOf(each) ?? []),
)
watch(
  () => selection.actor?.id,
  () => {
    const figure = selection.actor && figureOf(selection.actor)
    if (figure) viewport.show(centreOf(figure))
  },
)
const pointer = useMapPointer(useTemplateRef('svg'), viewport)
useMapKeys(useTemplateRef('surface'), viewport)

/** A move that is left half made would keep the Space key for its waypoints. */
function letGo(): void {
  focused.value = false
  moving.hold(null)
}
</script>

<template>
  <section class="map" :class="{ tall }" :aria-label="$t('map.title')">
    <MapTools v-model:tall="tall" :map="map" :view="viewport.box.value" @zoom="viewport.zoom" />
    <p v-if="picture && missing === picture" class="warning">{{ $t('map.missing-picture') }}</p>
    <!-- A click must not take the focus, or the arrows would stop choosing the target. -->
    <div
      ref="surface"
      class="surface"
      :class="{ drawing: drawing.tool }"
      role="application"
      tabindex="0"
      :aria-label="$t('command.map-move')"
      @mousedown.prevent
      @focus="focused = true"
      @blur="letGo"
    >
      <svg ref="svg" :viewBox="viewport.viewBox.value" v-on="pointer">
        <MapGround
          :map="map"
          :drawings="drawings"
          :picture="missing === picture ? undefined : picture"
          @missing="missing = picture"
        />
        <MapFog
          v-if="map.players?.fog || drawing.tool === 'clearing'"
          opacity="0.6"
          :columns="map.columns"
          :rows="map.rows"
          :clearings="clearings"
        />
        <MapDoors :drawings="drawings" />
        <MapMarks :metres="map.metres" />
        <MapFigures />
      </svg>
    </div>
    <MapStatus :focused="focused" />
  </section>
</template>

<style scoped>
.map {
  position: sticky;
  top: 0;
  z-index: 1;
  display: flex;
  flex: 0 0 64%;
  flex-direction: column;
  min-height: 0;
  border-bottom: 1px solid var(--line);
  background: var(--ground);
}
/* An open form must not squeeze the map that it changes. */
.tall,
.map:has(input) {
  position: relative;
  flex-basis: 100%;
}
.warning {
  padding: 4px 10px;
}
.surface {
  position: relative;
  flex: 1;
  min-height: 0;
  cursor: grab;
  user-select: none;
  touch-action: none;
}
.surface:focus {
  outline: 2px solid var(--brass);
  outline-offset: -2px;
}
.drawing,
.drawing :deep(g) {
  cursor: crosshair;
}
svg {
  position: absolute;
  width: 100%;
  height: 100%;
}
</style>
