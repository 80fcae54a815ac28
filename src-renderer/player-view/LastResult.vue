<script setup lang="ts">
import type { PublicFight } from '@shared/player-view/view'

defineProps<{ result: PublicFight['result'] }>()
</script>

<template>
  <section aria-live="polite" :aria-label="$t('players.result')">
    <template v-if="result">
      <h2 v-if="result.title" class="clipped">{{ $say(result.title) }}</h2>
      <p>
        <span v-for="({ text, tone }, index) in result.lines" :key="index" :class="tone">{{
          $say(text)
        }}</span>
      </p>
    </template>
  </section>
</template>

<style scoped>
/* A fixed height, so that the tiles above never move. */
section {
  height: 4.5rem;
  overflow: hidden;
  padding-top: 0.35rem;
  border-top: 2px solid var(--line);
}
h2 {
  font-size: 1.25rem;
}
p {
  display: flex;
  flex-wrap: wrap;
  gap: 0 1.4rem;
}
</style>
