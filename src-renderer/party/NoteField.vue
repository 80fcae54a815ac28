<script setup lang="ts">
import { noteFieldId, useNote } from './note'

/** It stays with its first `subject`: give it a `key` where that can change. */
const { subject } = defineProps<{ subject: string; label: string; hint: string }>()
const { text, save } = useNote(subject)

/** Hands the keys back to the screen. */
function leave({ target }: Event): void {
  if (target instanceof HTMLElement) target.blur()
}
</script>

<template>
  <div class="note">
    <label class="caption" :for="noteFieldId(subject)">{{ label }}</label>
    <textarea
      :id="noteFieldId(subject)"
      v-model="text"
      :placeholder="hint"
      @blur="save"
      @keydown.escape="leave"
    />
  </div>
</template>

<style scoped>
.note {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 4px;
}
textarea {
  max-height: 108px;
  field-sizing: content;
}
</style>
