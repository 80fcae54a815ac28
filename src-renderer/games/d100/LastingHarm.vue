<script setup lang="ts">
import { computed } from 'vue'
import { characteristic } from '@shared/rules/d100/characteristics'
import { describeWithTime } from '@shared/rules/d100/conditions/afflict'
import { CHARACTERISTICS } from '@shared/rules/d100/creature'
import type { Fighter } from '@shared/rules/d100/game'
import { fateLeft, fateMax, fateName } from '@shared/rules/d100/wounds/fate'
import { criticalDamage, woundsLeft } from '@shared/rules/d100/wounds/harm'
import { sayDate } from '../../party/date'
import StatStrip, { type Stat } from '../../ui/StatStrip.vue'
import { useWords } from '../../words'
import CharacteristicStrip from './CharacteristicStrip.vue'

const { figure } = defineProps<{ figure: Fighter }>()
const { $t, $say } = useWords()

const stats = computed((): Stat[] => [
  { label: $t('stat.wounds'), value: `${woundsLeft(figure)} / ${figure.creature.wounds}` },
  { label: $t('stat.critical'), value: criticalDamage(figure) },
  { label: $t('stat.fatigue'), value: figure.state.fatigue },
  { label: $say(fateName(figure)), value: `${fateLeft(figure)} / ${fateMax(figure)}` },
  { label: $t('stat.insanity'), value: figure.state.insanity },
])
const injuries = computed(() =>
  figure.state.conditions.filter(({ id, since }) => since !== undefined && id !== 'drained'),
)
const changed = computed(() =>
  CHARACTERISTICS.some((key) => characteristic(figure, key) !== figure.creature.characteristics[key]),
)
</script>

<template>
  <section>
    <StatStrip :stats="stats" />
    <p v-for="(injury, index) in injuries" :key="index">
      <span class="harm">{{ $say(describeWithTime(figure, injury)) }}</span>
      <span class="dim"> · {{ $say(sayDate(injury.since ?? 0)) }}</span>
      <span v-if="injury.cause" class="dim"> · {{ $say(injury.cause) }}</span>
    </p>
    <template v-if="changed">
      <h3 class="caption">{{ $t('stat.as-now') }}</h3>
      <CharacteristicStrip :figure="figure" />
      <h3 class="caption">{{ $t('tracker.stat-block') }}</h3>
    </template>
  </section>
</template>

<style scoped>
section {
  display: grid;
  gap: 4px;
  margin-bottom: 8px;
}
</style>
