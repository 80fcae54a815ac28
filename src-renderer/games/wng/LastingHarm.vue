<script setup lang="ts">
import type { Fighter } from '@shared/rules/wng/game'
import LastingState from '../../party/LastingState.vue'

defineProps<{ figure: Fighter }>()
</script>

<template>
  <LastingState :figure="figure" />
</template>
