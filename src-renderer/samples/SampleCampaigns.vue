<script setup lang="ts">
import { Play } from '@lucide/vue'
import { ref } from 'vue'
import { keysOf } from '@shared/lists'
import { RULE_SETS, type System } from '@shared/rules/games'
import { openSample } from './samples'

const busy = ref(false)

async function open(system: System): Promise<void> {
  busy.value = true
  await openSample(system).finally(() => (busy.value = false))
}
</script>

<template>
  <section class="samples" :aria-label="$t('sample.title')">
    <h3 class="caption">{{ $t('sample.title') }}</h3>
    <button
      v-for="system in keysOf(RULE_SETS)"
      :key="system"
      class="tile"
      :disabled="busy"
      :aria-label="$t(`sample.open.${system}`)"
      :aria-describedby="`sample-${system}`"
      @click="open(system)"
    >
      <Play :size="20" class="warning" />
      <span>
        <strong>{{ $t(`sample.open.${system}`) }}</strong>
        <span :id="`sample-${system}`" class="dim">{{ $t(`sample.about.${system}`) }}</span>
      </span>
    </button>
  </section>
</template>

<style scoped>
.samples {
  display: grid;
  gap: 8px;
  width: 100%;
  font-size: 14px;
}
.samples .caption {
  margin-bottom: 2px;
}
.tile > span {
  display: grid;
}
</style>
