<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import type { PickedFolder } from '@shared/channels/campaigns'
import { keysOf } from '@shared/lists'
import { call } from '../core/bridge'
import { PANELS } from '../games/panels'
import GameOptions from '../reference/GameOptions.vue'
import { useCampaign } from '../core/campaign/campaign'
import { useNavigation } from '../core/navigation'

const campaign = useCampaign()
const name = ref('')
const options = shallowRef(PANELS.d100.defaultOptions)
const place = shallowRef<PickedFolder | null>(null)
const busy = ref(false)

async function pickPlace(): Promise<void> {
  place.value = (await call('campaigns:pick-place', undefined)) ?? place.value
}

async function submit(): Promise<void> {
  busy.value = true
  await campaign
    .create({ name: name.value.trim(), options: options.value, typedDice: 'none' }, place.value?.handle)
    .finally(() => (busy.value = false))
  useNavigation().enterCampaign('party')
}
</script>

<template>
  <form class="panel" @submit.prevent="submit">
    <h2>{{ $t('campaign.new') }}</h2>
    <label class="field">
      {{ $t('campaign.name') }}
      <input v-model="name" maxlength="120" autofocus />
    </label>
    <span class="segments" role="radiogroup" :aria-label="$t('campaign.game')">
      <label v-for="system in keysOf(PANELS)" :key="system">
        <input
          type="radio"
          name="system"
          :checked="options.system === system"
          @change="options = PANELS[system].defaultOptions"
        />
        {{ $t(`system.${system}`) }}
      </label>
    </span>
    <GameOptions v-model="options" essentials />
    <p class="row dim">
      <span class="grow clipped" :title="place?.shown">{{ place?.shown ?? $t('campaign.at-home') }}</span>
      <button v-if="place" class="link" type="button" @click="place = null">
        {{ $t('campaign.cancel') }}
      </button>
      <button v-else class="link" type="button" @click="pickPlace">{{ $t('campaign.pick-place') }}</button>
    </p>
    <button class="button primary" :disabled="busy || !name.trim()">{{ $t('campaign.create') }}</button>
  </form>
</template>

<style scoped>
form {
  grid-template-columns: minmax(0, 1fr);
}
.segments label {
  flex: 1;
  text-align: center;
}
</style>
