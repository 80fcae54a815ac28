<script setup lang="ts">
import { X } from '@lucide/vue'

defineProps<{ what: string }>()
</script>

<template>
  <button type="button" class="icon" :title="$t('common.delete', { name: what })"><X :size="14" /></button>
</template>

<style scoped>
button {
  width: 24px;
  margin-left: -4px;
}
</style>
