<script setup lang="ts">
import { computed } from 'vue'
import type { UndoLabels } from '@shared/channels/bestiary'
import { bindCommands } from '../core/commands'
import UndoRedo from '../ui/UndoRedo.vue'
import { useBestiary } from './bestiary'
import { useImporting } from './importing'

const [bestiary, importing] = [useBestiary(), useImporting()]

/** No undo or redo while an import's preview hides the packs. */
const labels = computed((): UndoLabels => (importing.preview ? {} : bestiary.undoLabels))

bindCommands({
  undo: { run: () => bestiary.step('undo'), when: () => labels.value.undo },
  redo: { run: () => bestiary.step('redo'), when: () => labels.value.redo },
})
</script>

<template>
  <UndoRedo :undo="labels.undo" :redo="labels.redo" @take="bestiary.step" />
</template>
