<script setup lang="ts">
import type { AnyFighter } from '@shared/rules/games'
import { boxesFor } from './boxes'
import TickBoxes from './TickBoxes.vue'
import { tracksOf } from './tracks'

/** `labelled` labels the Wounds boxes too. The roster has a column heading for them instead. */
const { fighter } = defineProps<{ fighter: AnyFighter; labelled?: boolean }>()

const MOST_BOXES = 60
const tracks = tracksOf(fighter)
</script>

<template>
  <div>
    <span v-for="(track, index) in tracks" :key="index">
      <small v-if="labelled || index > 0" class="dim">{{ $say(track.text) }}</small>
      <TickBoxes
        v-if="'left' in track"
        :values="boxesFor(track.max, MOST_BOXES, track.left)"
        :left="track.left"
      />
      <TickBoxes
        v-else
        :values="boxesFor(track.max, MOST_BOXES, track.taken).reverse()"
        :taken="track.taken"
      />
    </span>
  </div>
</template>

<style scoped>
div {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5mm 2mm;
}
div > span {
  display: flex;
  align-items: center;
  gap: 0.8mm;
}
small {
  flex: none;
  max-width: 40mm;
  font-size: 7pt;
}
</style>
