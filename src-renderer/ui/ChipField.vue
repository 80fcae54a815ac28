<script setup lang="ts">
import { X } from '@lucide/vue'
import { ref, useId } from 'vue'

/** A list that is added to by typing, with commas or Enter between its items. */
defineProps<{
  label: string
  hint: string
  chips: { text: string; known: boolean }[]
  suggestions: string[]
}>()
const emit = defineEmits<{ add: [text: string]; remove: [index: number] }>()

const typed = ref('')
const id = useId()

function add(): void {
  // A comma inside brackets is a part of the name.
  for (const item of typed.value.match(/(?:\([^)]*\)|[^,;])+/g) ?? []) {
    if (item.trim()) emit('add', item.trim())
  }
  typed.value = ''
}
</script>

<template>
  <div class="row wrap">
    <label :for="id" class="dim">{{ label }}</label>
    <span v-for="({ text, known }, index) in chips" :key="index" class="tag" :class="{ warning: known }">
      {{ text }}
      <button type="button" :title="$t('common.delete', { name: text })" @click="emit('remove', index)">
        <X :size="13" />
      </button>
    </span>
    <input
      :id="id"
      v-model="typed"
      class="grow"
      :list="`${id}-list`"
      :placeholder="hint"
      @keydown.enter.prevent="add"
      @blur="add"
    />
    <datalist :id="`${id}-list`">
      <option v-for="each in suggestions" :key="each" :value="each" />
    </datalist>
  </div>
</template>

<style scoped>
input {
  min-width: 180px;
}
button {
  display: grid;
  margin-right: -4px;
}
</style>
