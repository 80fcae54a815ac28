<script setup lang="ts">
import { computed } from 'vue'
import { setOpeningRange } from '@shared/campaign/edits'
import { say } from '@shared/locales/message'
import { useNavigation } from '../core/navigation'
import { useCampaign } from '../core/campaign/campaign'
import NumberField from '../ui/NumberField.vue'
import { useForecast } from './forecast'

const [forecast, navigation, campaign] = [useForecast(), useNavigation(), useCampaign()]
const isKept = computed(() => navigation.encounter?.range !== undefined)

function keep(wanted: boolean): void {
  const [{ scope }, { range }] = [navigation, forecast]
  const label = wanted ? say('forecast.range-kept', { range }) : say('forecast.range-dropped')
  campaign.edit(label, (records) => setOpeningRange(records, scope, wanted ? range : undefined), scope)
}

/** Store only a valid range: after an invalid 1200, `forecast.range` still holds the 120 typed on the way. */
function onChange({ target }: Event): void {
  if (isKept.value && (target as HTMLInputElement).validity.valid) keep(true)
}
</script>

<template>
  <label class="row dim">
    <span class="grow">{{ $t(forecast.planned ? 'forecast.range' : 'forecast.range-now') }}</span>
    <NumberField v-model="forecast.range" :min="0" :max="999" @change="onChange" />
  </label>
  <label class="row dim">
    <input type="checkbox" :checked="isKept" @change="keep(!isKept)" />{{ $t('forecast.range-on-cards') }}
  </label>
</template>
