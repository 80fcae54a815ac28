<script setup lang="ts">
import { computed } from 'vue'
import { clamp } from '@shared/lists'
import type { Text } from '@shared/locales/message'
import type { Side } from '@shared/rules/fight/scene'
import type { Figure } from '@shared/rules/space/map/schema'
import ConditionBadges from './ConditionBadges.vue'

/** `health` is from 0 to 1. */
const { figure, name, side } = defineProps<{
  figure: Figure
  name: string
  side: Side
  health?: number
  conditions?: Text[]
  acting?: boolean
  targeted?: boolean
}>()

/** Each side has a shape as well as a colour. A figure is drawn 100 wide. */
const SHAPES: Record<Side, string> = {
  party: 'M4 50a46 46 0 1 0 92 0a46 46 0 1 0-92 0',
  foes: 'M18 6H82L94 18V82L82 94H18L6 82V18Z',
  others: 'M50 0L98 26V74L50 100L2 74V26Z',
}

/** A vehicle, with its front to the right. */
const HULL = 'M2 14H70L100 50L70 86H2Z'

const shape = computed(() => (figure.facing === undefined ? SHAPES[side] : HULL))

/** "Warden 2" is W2, and "Kael Voss" KV. */
const initials = computed(() => {
  const [first = '', ...rest] = name.match(/[\p{L}\d]+/gu) ?? []
  const last = rest.at(-1)
  if (!last) return first.slice(0, /^\d/.test(first) ? 3 : 2)
  return /^\d\d/.test(last) ? last : `${first.charAt(0)}${last.charAt(0)}`.toUpperCase()
})
</script>

<template>
  <g
    class="figure"
    :class="side"
    :transform="`translate(${figure.x} ${figure.y}) scale(${figure.size / 100})`"
  >
    <slot />
    <g :transform="figure.facing ? `rotate(${figure.facing} 50 50)` : undefined">
      <path v-if="acting" class="halo casing" :stroke-width="6 + 42 / figure.size" :d="shape" />
      <path v-if="acting" class="halo" :stroke-width="6 + 28 / figure.size" :d="shape" />
      <path class="base" :d="shape" />
      <path v-if="figure.facing !== undefined" class="front" data-front d="M76 20L104 50L76 80L82 50Z" />
    </g>
    <text :class="{ small: figure.facing !== undefined }" x="50" :y="health === undefined ? 50 : 44">{{
      initials
    }}</text>
    <g
      v-if="health !== undefined"
      :transform="figure.facing === undefined ? undefined : 'translate(24 24) scale(0.52)'"
    >
      <rect class="lost" x="12" y="76" width="76" height="17" rx="4" />
      <rect class="left" x="15" y="79" :width="70 * clamp(health, 0, 1)" height="11" rx="2" />
    </g>
    <ConditionBadges
      v-if="conditions?.length"
      :transform="`translate(92 4) scale(${1 / Math.sqrt(figure.size)})`"
      :conditions="conditions"
    />
    <path
      v-if="targeted"
      class="sights"
      :stroke-width="10 / figure.size"
      d="M-6 22V-6H22M78-6H106V22M106 78V106H78M22 106H-6V78"
    />
  </g>
</template>

<style scoped>
.figure {
  color: var(--harm);
}
.party {
  color: var(--party);
}
.others {
  color: var(--good);
}
.base {
  fill: currentcolor;
  stroke: var(--ground);
  stroke-width: 6;
}
.halo {
  stroke: var(--brass);
  stroke-linejoin: round;
}
.casing {
  stroke: var(--ground);
}
text {
  fill: var(--ground);
  pointer-events: none;
  font: 500 56px var(--display);
  text-anchor: middle;
  dominant-baseline: central;
}
.small {
  font-size: 34px;
}
.front {
  fill: var(--text);
  stroke: var(--ground);
  stroke-linejoin: round;
  stroke-width: 3;
}
.lost {
  fill: var(--ground);
}
.left {
  fill: var(--text);
}
.sights {
  fill: none;
  stroke: var(--text);
}
</style>
