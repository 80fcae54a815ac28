<script setup lang="ts">
import { computed } from 'vue'
import type { Text } from '@shared/locales/message'
import { iconFor } from './condition-icons'

const { conditions } = defineProps<{ conditions: Text[] }>()

/** How many badges fit. With more conditions, the last badge counts the rest. */
const ROOM = 3
const APART = 42

const badges = computed(() => {
  const icons = conditions.map(iconFor).sort((a, b) => Number(b.isOwn) - Number(a.isOwn))
  return icons.length > ROOM ? [...icons.slice(0, ROOM - 1), icons.length - ROOM + 1] : icons
})
</script>

<template>
  <g>
    <g v-for="(badge, index) in badges" :key="index" :transform="`translate(${-APART * index} 0)`">
      <circle class="badge" r="25" />
      <text v-if="typeof badge === 'number'">+{{ badge }}</text>
      <g v-else transform="translate(-19 -19)">
        <component :is="badge.icon" :size="38" :stroke-width="2.8" />
      </g>
    </g>
  </g>
</template>

<style scoped>
g {
  color: var(--ground);
}
.badge {
  fill: var(--text);
  stroke: var(--ground);
  stroke-width: 4;
}
svg {
  width: 38px;
  height: 38px;
}
text {
  fill: currentcolor;
  font: 500 32px var(--display);
  text-anchor: middle;
  dominant-baseline: central;
}
</style>
