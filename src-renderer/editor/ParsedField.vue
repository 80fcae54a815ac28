<script setup lang="ts" generic="Value">
import { useTemplateRef } from 'vue'

/** A text field for a value with a spelling of its own. What `read` cannot read keeps the form from being sent. */
const { text, read, hint } = defineProps<{
  text: string
  hint: string
  read: (text: string) => Value | undefined
}>()
const emit = defineEmits<{ read: [value: Value] }>()

const input = useTemplateRef('input')

function onInput(): void {
  const parsed = read(input.value?.value.trim() ?? '')
  input.value?.setCustomValidity(parsed === undefined ? hint : '')
  if (parsed !== undefined) emit('read', parsed)
}

/** What was typed gives way to how it was understood, in the GM's language. */
function onBlur(): void {
  if (input.value?.validity.valid) input.value.value = text
}
</script>

<template>
  <input
    ref="input"
    :defaultValue="text"
    :title="hint"
    @focus="input?.select()"
    @input="onInput"
    @blur="onBlur"
  />
</template>
