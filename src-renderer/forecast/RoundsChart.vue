<script setup lang="ts">
import { computed } from 'vue'
import { countTo } from '@shared/lists'
import { roundsAt, type Tally } from '@shared/rules/forecast/tally'
import { sayChance } from './chances'

const LEAST_BARS = 6
const MOST_LABELS = 10

const { tally } = defineProps<{ tally: Tally }>()

/** The longest 1% of fights are left out, or one long fight would squeeze all the other bars. */
const bars = computed(() =>
  countTo(Math.max(LEAST_BARS, roundsAt(tally, 0.99))).map((round) => ({
    round,
    ...(tally.byRound[round - 1] ?? { won: 0, lost: 0 }),
  })),
)
const tallest = computed(() => Math.max(1, ...bars.value.map(({ won, lost }) => won + lost)))
const labelled = computed(() => Math.ceil(bars.value.length / MOST_LABELS))
const height = (fights: number): string => `${(100 * fights) / tallest.value}%`
</script>

<template>
  <div v-if="tally.undecided < tally.fights" role="img" :aria-label="$t('forecast.chart')">
    <div class="bars">
      <div
        v-for="{ round, won, lost } in bars"
        :key="round"
        :title="
          $t('forecast.bar', {
            round,
            won: sayChance(won / tally.fights),
            lost: sayChance(lost / tally.fights),
          })
        "
      >
        <span class="stack">
          <i class="lost" :style="{ height: height(lost) }" />
          <i class="won" :style="{ height: height(won) }" />
        </span>
        <span class="round">{{ round % labelled === 0 ? round : '' }}</span>
      </div>
    </div>
    <p class="row key">
      <span class="grow">{{ $t('forecast.last-round') }}</span>
      <i class="won" />{{ $t('forecast.won') }} <i class="lost" />{{ $t('forecast.lost') }}
    </p>
  </div>
</template>

<style scoped>
[role='img'] {
  color: var(--dim);
  font-size: 12px;
}
.bars {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 2px;
}
.stack {
  display: flex;
  flex-direction: column;
  justify-content: end;
  height: 44px;
  border-bottom: 1px solid var(--edge);
}
.round {
  display: flex;
  justify-content: center;
  white-space: nowrap;
}
.won {
  background: var(--party);
}
.lost {
  background: repeating-linear-gradient(135deg, var(--harm) 0 3px, transparent 3px 4px);
}
.key {
  gap: 4px;
}
.key i {
  width: 10px;
  height: 10px;
  margin-left: 4px;
}
</style>
