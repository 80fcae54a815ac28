<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import type { Settings } from '@shared/campaign/records'
import { keysOf } from '@shared/lists'
import { PANELS } from '../games/panels'
import GameOptions from '../reference/GameOptions.vue'

const { create } = defineProps<{ create: (settings: Settings) => Promise<void> }>()

const name = ref('')
const options = shallowRef(PANELS.d100.defaultOptions)
const busy = ref(false)

async function submit(): Promise<void> {
  busy.value = true
  await create({ name: name.value.trim(), options: options.value, typedDice: 'none' }).finally(
    () => (busy.value = false),
  )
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
    <button class="button primary" :disabled="busy || !name.trim()">{{ $t('campaign.create') }}</button>
  </form>
</template>

<style scoped>
.segments label {
  flex: 1;
  text-align: center;
}
</style>
