<script setup lang="ts">
import { computed } from 'vue'
import { useCommands } from '../core/commands'
import KeyCap from '../ui/KeyCap.vue'

const commands = useCommands()
const shown = computed(() => (['get-in', 'get-out'] as const).filter(commands.can))
</script>

<template>
  <div v-if="shown.length > 0" class="row wrap">
    <button v-for="id in shown" :key="id" class="button small" @mousedown.prevent @click="commands.run(id)">
      {{ $t(`aboard.button.${id}`) }}<KeyCap :command="id" />
    </button>
  </div>
</template>
