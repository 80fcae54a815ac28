<script setup lang="ts">
import { Tv } from '@lucide/vue'
import { usePlayerView } from './player-view'

const players = usePlayerView()
</script>

<template>
  <button
    class="button"
    :title="$t('players.title')"
    :aria-pressed="players.isOpen"
    @click="players.toggle()"
  >
    <Tv :size="17" /><span>{{ $t('players.title') }}</span>
  </button>
</template>

<style scoped src="../print/bar-button.css" />
<style scoped>
[aria-pressed='true'] {
  box-shadow: inset 0 -2px var(--brass);
  color: var(--brass);
}
</style>
