<script setup lang="ts">
import { Redo2, Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import { bindCommands, keysFor } from '../app/commands'
import KeyCap from '../app/KeyCap.vue'
import { useUndo } from './undo'

const undo = useUndo()
const last = computed(() => undo.stacks.done.at(-1))
const undone = computed(() => undo.stacks.undone.at(-1))

bindCommands({
  undo: () => undo.take('undo'),
  redo: () => undo.take('redo'),
})
</script>

<template>
  <button v-if="last" class="undo" :title="$t('undo.label', { what: last.label })" @click="undo.take('undo')">
    <Undo2 :size="16" />
    <span class="clipped">{{ $t('undo.label', { what: last.label }) }}</span>
    <span class="short" aria-hidden="true">{{ $t('undo.short') }}</span>
    <KeyCap command="undo" />
  </button>
  <button
    v-if="undone"
    class="undo redo"
    :title="$t('redo.label', { what: undone.label, keys: keysFor('redo') ?? '' })"
    @click="undo.take('redo')"
  >
    <Redo2 :size="16" /><span>{{ $t('redo.short') }}</span>
  </button>
</template>

<style scoped>
.undo {
  display: flex;
  align-items: center;
  gap: 6px;
  min-width: 0;
  color: var(--dim);
}
.undo:hover {
  color: var(--text);
}
.redo {
  flex: none;
}
svg {
  flex: none;
}
.short {
  display: none;
}
@container (width < 200px) {
  .short {
    display: inline;
  }
  .clipped {
    display: none;
  }
}
@container (width < 300px) {
  kbd,
  .redo span {
    display: none;
  }
}
</style>
