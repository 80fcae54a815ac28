<script setup lang="ts">
import EditorEntry from '../editor/EditorEntry.vue'

/** A weapon's name and notes, around its game's own fields. */
defineProps<{ path: string }>()
const weapon = defineModel<{ name: string; notes: string }>({ required: true })
</script>

<template>
  <EditorEntry v-model="weapon.name" :path="path" :label="$t('column.weapon')">
    <slot />
    <template #below>
      <slot name="below" />
      <textarea
        v-model="weapon.notes"
        rows="1"
        :aria-label="$t('editor.weapon-notes')"
        :placeholder="$t('editor.weapon-notes')"
      />
    </template>
  </EditorEntry>
</template>
