<script setup lang="ts">
import { ref, useTemplateRef, watch } from 'vue'
import { selectWhole } from '../core/focus'

defineProps<{ min: number; max: number }>()
const value = defineModel<number>({ required: true })

const input = useTemplateRef('input')
/** Half-typed text, such as a lone minus, must not be overwritten by the last good value. */
const draft = ref<string | null>(null)

function onInput(): void {
  draft.value = input.value?.value ?? null
  if (input.value?.validity.valid) value.value = input.value.valueAsNumber
}

// A value from elsewhere replaces what was typed.
watch(value, (now) => now !== input.value?.valueAsNumber && (draft.value = null))
</script>

<template>
  <input
    ref="input"
    type="number"
    required
    :min="min"
    :max="max"
    :value="draft ?? value"
    @focus="input?.select()"
    @mousedown.prevent="selectWhole"
    @input="onInput"
    @blur="input?.validity.valid && (draft = null)"
  />
</template>
