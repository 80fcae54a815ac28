<script setup lang="ts">
import { computed } from 'vue'
import { LAST_ROUND } from '@shared/rules/forecast/simulated-fight'
import { marginOf, roundsAt, type Tally } from '@shared/rules/forecast/tally'
import { pointsOf, sayChance, toneOfWins } from './chances'

const { tally } = defineProps<{ tally: Tally; planned: boolean }>()

const wins = computed(() => tally.won / tally.fights)
const points = computed(() => pointsOf(marginOf(tally.won, tally.fights)))
/** Four fights in five end within these. */
const span = computed(() => ({ from: roundsAt(tally, 0.1), to: roundsAt(tally, 0.9) }))
</script>

<template>
  <div :data-margin="Math.ceil(points)">
    <p class="row">
      <strong :class="toneOfWins(wins)">{{ $say(sayChance(wins)) }}</strong>
      <span class="grow">
        {{ $t('forecast.wins') }}
        <small class="dim" :title="$t('forecast.margin-help')">{{
          $t('forecast.margin', { points, fights: tally.fights })
        }}</small>
      </span>
    </p>
    <p v-if="tally.undecided < tally.fights">
      {{ $t(planned ? 'forecast.rounds' : 'forecast.rounds-more', { n: roundsAt(tally, 0.5) }) }}
      <span v-if="span.from < span.to" class="dim">· {{ $t('forecast.mostly', span) }}</span>
    </p>
    <p v-if="tally.undecided > 0" class="dim">
      {{
        $t('forecast.undecided', { chance: sayChance(tally.undecided / tally.fights), rounds: LAST_ROUND })
      }}
    </p>
  </div>
</template>

<style scoped>
strong {
  font: 500 34px/1.2 var(--display);
}
.grow {
  line-height: 1.25;
}
small {
  display: block;
  font-size: 13px;
}
</style>
