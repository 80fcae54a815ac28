<script setup lang="ts">
import { computed } from 'vue'
import { describe } from '@shared/rules/wng/afflict'
import type { Fighter } from '@shared/rules/wng/game'
import { gauge } from '@shared/rules/wng/view'
import { sayDate } from '../../party/date'
import StatStrip, { type Stat } from '../../ui/StatStrip.vue'
import { useWords } from '../../words'

const { figure } = defineProps<{ figure: Fighter }>()
const { $t } = useWords()

const stats = computed((): Stat[] => [
  { label: $t('stat.wounds'), value: `${gauge(figure).value} / ${gauge(figure).max}` },
  { label: $t('wng.shock'), value: figure.state.shock },
  { label: $t('wng.pool.wrath'), value: figure.state.wrath },
  { label: $t('wng.ammo'), value: figure.state.ammo },
])
</script>

<template>
  <section class="scars">
    <StatStrip :stats="stats" />
    <template v-for="(injury, index) in figure.state.conditions" :key="index">
      <p v-if="injury.since !== undefined">
        <span class="harm">{{ $say(describe(injury)) }}</span>
        <span class="dim"> · {{ $say(sayDate(injury.since)) }}</span>
      </p>
    </template>
  </section>
</template>

<style scoped>
.scars {
  margin-bottom: 8px;
}
p {
  margin-top: 4px;
}
</style>
