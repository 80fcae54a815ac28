<script setup lang="ts">
import { ref, useTemplateRef, watch } from 'vue'
import { selectWhole } from '../core/focus'
import { useTranslation } from '../core/translation'

const {
  value,
  min = 1,
  max,
  total,
} = defineProps<{
  value: number | null
  typed: boolean
  label: string
  min?: number
  max: number
  total?: boolean
}>()
const emit = defineEmits<{ type: [value: number | null] }>()

const { $t } = useTranslation()
const input = useTemplateRef('input')
/** What the GM has typed, for as long as it differs from the value. */
const draft = ref<string | null>(null)

function read(text: string): number | undefined {
  // A d10 shows 10 as 0, and two of them show 100 as 00.
  if (!total && text === '0'.repeat(Math.log10(max) || 1) && Number.isInteger(Math.log10(max))) return max
  return /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : undefined
}

function onInput(): void {
  if (!input.value) return
  draft.value = input.value.value
  const text = draft.value.trim()
  const number = text === '' ? null : read(text)
  input.value.setCustomValidity(number === undefined ? $t('card.between', { min, max }) : '')
  if (number !== undefined) emit('type', number)
}

function settle(): void {
  draft.value = null
  input.value?.setCustomValidity('')
}

// A roll from elsewhere, such as Enter on an empty die or Reroll, replaces what was typed.
watch(
  () => value,
  (now) => {
    const echo = draft.value !== null && (read(draft.value.trim()) === now || draft.value === '')
    if (!echo || document.activeElement !== input.value) settle()
  },
)
</script>

<template>
  <input
    ref="input"
    class="die"
    :class="{ typed }"
    inputmode="numeric"
    autocomplete="off"
    :aria-label="label"
    :aria-description="typed ? $t('card.typed') : undefined"
    :placeholder="value === null ? undefined : String(value)"
    :value="draft ?? value ?? ''"
    @focus="input?.select()"
    @mousedown.prevent="selectWhole"
    @input="onInput"
    @blur="input?.validity.valid && settle()"
  />
</template>

<style scoped>
.die {
  width: 30px;
  height: 25px;
  padding: 0;
  border-color: var(--edge);
  font-size: 15px;
  text-align: center;
}
.percentile {
  width: 48px;
  height: 30px;
  border-color: var(--brass);
  color: var(--brass);
  font: 600 18px var(--display);
}
.dropped {
  border-color: var(--line);
  color: var(--dim);
  text-decoration: line-through;
}
.named {
  width: 56px;
  font-size: 13px;
}
.total:not(.named, .typed, :focus) {
  width: 18px;
  border-color: transparent;
  background: none;
}
.total:disabled:not(.typed) {
  display: none;
}
.typed {
  border-bottom: 3px solid var(--party);
}
.die:invalid {
  border-color: var(--harm);
  outline-color: var(--harm);
  color: var(--harm);
}
</style>
<style scoped src="./faces.css" />
