<script setup lang="ts">
import { countTo } from '@shared/lists'
import type { WngSituation } from '@shared/rules/wng/game'
import { pools } from '@shared/rules/wng/view'
import TickBoxes from '../../../print/sheet/TickBoxes.vue'

defineProps<{ situation: WngSituation; blank: boolean }>()
</script>

<template>
  <p>
    <b>{{ $t('wng-panel.at-tier', { tier: situation.options.tier }) }}</b>
    <template v-for="{ text, value, max, side } in pools(situation)" :key="side">
      <b>{{ $say(text) }} {{ blank ? '' : value }}</b><TickBoxes :values="[0, ...countTo(max)]" />
    </template>
  </p>
</template>

<style scoped>
p {
  display: flex;
  align-items: center;
  gap: 2mm;
  margin-top: 2mm;
}
b + b,
span + b {
  margin-left: 5mm;
}
</style>
