<script setup lang="ts">
import type { CommandId } from '@shared/commands'
import { keysFor } from '../core/commands'

defineProps<{ command: CommandId }>()
</script>

<template>
  <kbd aria-hidden="true">{{ keysFor(command) }}</kbd>
</template>
