<script setup lang="ts">
import { Play } from '@lucide/vue'
import { computed } from 'vue'
import type { PublicFight } from '@shared/player-view/view'

const { fight } = defineProps<{ fight: PublicFight }>()
const actor = computed(() => fight.fighters.find(({ turn }) => turn === 'acting'))
</script>

<template>
  <header>
    <h1>{{ $t('stage.running', { round: fight.round }) }}</h1>
    <p class="actor" role="status">
      <template v-if="actor">
        <Play fill="currentColor" /><span class="clipped">{{ actor.name }}</span>
      </template>
    </p>
    <p v-for="{ text, side, value } in fight.pools" :key="side" class="pool" :class="side">
      {{ $say(text) }} <b>{{ value }}</b>
    </p>
  </header>
</template>

<style scoped>
header {
  display: flex;
  align-items: center;
  gap: 1.3rem;
  font: 500 2rem/1.3 var(--display);
  white-space: nowrap;
}
h1 {
  font: inherit;
  text-transform: uppercase;
}
.actor {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 0.4rem;
  min-width: 0;
  color: var(--brass);
}
svg {
  font-size: 0.65em;
}
.pool {
  color: var(--side);
  font-size: 1.3rem;
}
b {
  font-size: 2rem;
  font-weight: inherit;
}
</style>
