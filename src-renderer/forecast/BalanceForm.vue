<script setup lang="ts">
import { keysOf } from '@shared/lists'
import { RISKS } from '@shared/rules/forecast/balance'
import type { AnySituation } from '@shared/rules/games'
import NumberField from '../ui/NumberField.vue'
import { sayFoe, useBalancing } from './balancing'
import { pointsOf, sayChance } from './chances'

const props = defineProps<{ situation: AnySituation; range: number }>()
const { form, foes, foe, searching, job, offer, advance } = useBalancing(props)
</script>

<template>
  <details v-if="foe">
    <summary>{{ $t('balance.title') }}</summary>
    <form :aria-label="$t('balance.title')" @submit.prevent="advance">
      <select
        :value="foe.id"
        :aria-label="$t('balance.foe')"
        @change="form.foe = ($event.target as HTMLSelectElement).value"
      >
        <option v-for="each in foes" :key="each.id" :value="each.id">
          {{ each.group ? `${each.fighters[0].name} (${each.size})` : $say(sayFoe(each, each.size)) }}
        </option>
      </select>
      <div class="row">
        <NumberField v-model="form.percent" :min="1" :max="99" :aria-label="$t('balance.chance')" />
        <span class="dim">%</span>
        <select v-model="form.risk" class="grow" :aria-label="$t('balance.risk')">
          <option v-for="risk in keysOf(RISKS)" :key="risk" :value="risk">{{ $t(`balance.${risk}`) }}</option>
        </select>
      </div>
      <output>
        <p v-if="job.failure" class="harm">{{ $say(job.failure) }}</p>
        <template v-else-if="job.result">
          <p>
            {{
              $t('balance.found', {
                what: sayFoe(foe, job.result.size),
                chance: sayChance(job.result.chance),
                points: pointsOf(job.result.margin),
              })
            }}
          </p>
          <p v-if="job.result.short" class="warning">{{ $t('balance.short') }}</p>
          <p v-else-if="job.result.size === foe.size" class="dim">{{ $t('balance.already') }}</p>
        </template>
      </output>
      <div class="row">
        <!-- One button throughout, so that it keeps the focus. -->
        <button class="button small" :class="{ primary: offer }">
          {{ $t(offer ? 'card.apply' : searching ? 'balance.stop' : 'balance.find') }}
        </button>
        <span v-if="job.progress" class="dim">{{ $t('balance.trying', { size: job.progress }) }}</span>
      </div>
    </form>
  </details>
</template>

<style scoped>
form {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  margin-top: 4px;
}
.row {
  gap: 6px;
}
select {
  text-overflow: ellipsis;
}
</style>
