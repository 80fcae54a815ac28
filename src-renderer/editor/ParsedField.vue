<script setup lang="ts" generic="Value">
import equal from 'fast-deep-equal'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { markFault, useForm } from './form'

/** A value that is typed as text. It shows either text that reads as the value, or text that is marked as unread. */
const { name, read, write, hint } = defineProps<{
  name: string
  hint: string
  /** Undefined for text that cannot be read. */
  read: (text: string) => Value | undefined
  write: (value: Value) => string
}>()
const value = defineModel<Value>({ required: true })

const form = useForm()
const input = useTemplateRef('input')
/** The GM's own spelling, until the field is left. */
const spelling = ref<string>()
const unread = computed(() => form.texts[name])

const shown = computed(() => {
  const own = spelling.value
  return (
    unread.value ?? (own !== undefined && equal(read(own.trim()), value.value) ? own : write(value.value))
  )
})
markFault(input, () => (unread.value === undefined ? form.faultAt(name) : hint))

function onInput(): void {
  const text = input.value?.value ?? ''
  const parsed = read(text.trim())
  spelling.value = text
  form.setText(name, parsed === undefined ? text : undefined)
  if (parsed !== undefined) value.value = parsed
}

// A value from elsewhere, such as picked armour, replaces unread text. Undo brings texts of its own.
watch([value, () => form.texts], ([, texts], [, before]) => texts === before && form.setText(name, undefined))
</script>

<template>
  <input
    ref="input"
    :name="name"
    :value="shown"
    :title="hint"
    @focus="input?.select()"
    @input="onInput"
    @blur="spelling = undefined"
  />
</template>
