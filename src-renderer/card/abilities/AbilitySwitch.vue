<script setup lang="ts">
import { X } from '@lucide/vue'
import type { Text } from '@shared/locales/message'

defineProps<{ what: Text }>()
</script>

<template>
  <!-- Not a stop for Tab, which goes from die to die. The `switch-ability` command reaches it. -->
  <button
    type="button"
    tabindex="-1"
    data-switch
    :title="$t('switch.off', { what })"
    :aria-label="$t('switch.off', { what })"
    @mousedown.prevent
  >
    <X :size="13" />
  </button>
</template>

<style scoped>
button {
  display: inline-grid;
  place-items: center;
  width: 18px;
  height: 18px;
  border-radius: 9px;
  color: var(--brass);
  vertical-align: -2px;
}
button:hover {
  background: var(--brass);
  color: var(--ground);
}
</style>
