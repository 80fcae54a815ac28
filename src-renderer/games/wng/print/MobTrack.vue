<script setup lang="ts">
import { groupBy } from '@shared/lists'
import { signed } from '@shared/locales/message'
import { required } from '@shared/rules/fight/scene'
import type { Fighter } from '@shared/rules/wng/game'
import { half } from '@shared/rules/wng/values'
import { boxesFor } from '../../../print/sheet/boxes'
import TickBoxes from '../../../print/sheet/TickBoxes.vue'

const { fighter } = defineProps<{ fighter: Fighter }>()

const MOST_BOXES = 60

const mob = required(fighter.state.mob, 'mob')
const pairs = groupBy(boxesFor(mob.start, MOST_BOXES, mob.size), half)
</script>

<template>
  <section>
    <h2>{{ $t('wng-sheet.mob', { who: fighter.name }) }}</h2>
    <p>{{ $t('wng-sheet.mob-key', { n: Math.floor(mob.start / 2) }) }}</p>
    <div>
      <span v-for="pair in pairs" :key="pair[0]">
        <TickBoxes :values="pair" :left="mob.size" />{{ signed(half(pair[0])) }}
      </span>
    </div>
  </section>
</template>

<style scoped>
div {
  display: flex;
  flex-wrap: wrap;
  gap: 1mm 2.5mm;
  margin-top: 1mm;
  text-align: center;
}
</style>
