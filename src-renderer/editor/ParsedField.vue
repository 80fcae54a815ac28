<script setup lang="ts" generic="Value">
import equal from 'fast-deep-equal'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { markFault, useForm } from './form'

/** A text input for a parsed value. Text that does not parse is kept in `form.texts`, and marked invalid. */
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
/** The text as typed. It is shown until blur, and then gives way to `write(value)`. */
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

// A value set from outside, such as picked armour, clears unparsed text. Not on undo, which replaces `texts`.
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
