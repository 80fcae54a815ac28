<script setup lang="ts">
import { computed } from 'vue'
import { bindCommands } from '../core/commands'
import UndoRedo from '../ui/UndoRedo.vue'
import { useUndo } from '../core/campaign/undo'
import { drawAfterPaint } from '../core/paint-first'

const undo = useUndo()
drawAfterPaint()
const last = computed(() => undo.stacks.done.at(-1))
const undone = computed(() => undo.stacks.undone.at(-1))

bindCommands({
  undo: () => undo.take('undo'),
  redo: () => undo.take('redo'),
})
</script>

<template>
  <UndoRedo :undo="last?.label" :redo="undone?.label" @take="undo.take" />
</template>
