<script setup lang="ts">
import { Trash2 } from '@lucide/vue'

const { size = 16 } = defineProps<{ name: string; size?: number }>()
</script>

<template>
  <button type="button" class="icon" :title="$t('common.delete', { name })"><Trash2 :size="size" /></button>
</template>
