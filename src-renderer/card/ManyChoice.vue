<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef } from 'vue'

const { options, long } = defineProps<{
  name: string
  options: { value: string; text: string }[]
  long: boolean
}>()
const chosen = defineModel<string[]>({ required: true })

// A long list with some options already ticked shows only those at first, to keep the rest of the card in view.
const usual = chosen.value
const folded = ref(long && usual.length > 0 && options.length > usual.length + 1)
const shown = computed(() =>
  options.filter(({ value }) => !folded.value || usual.includes(value) || chosen.value.includes(value)),
)

const more = useTemplateRef('more')
async function unfold(): Promise<void> {
  const group = more.value?.parentElement
  folded.value = false
  await nextTick()
  group?.querySelector('input')?.focus()
}
</script>

<template>
  <label v-for="{ value, text } in shown" :key="value" class="toggle">
    <input v-model="chosen" type="checkbox" :name="name" :value="value" />
    {{ text }}
  </label>
  <button v-if="folded" ref="more" type="button" class="button small" @click="unfold">
    {{ $t('choice.others', { n: options.length - shown.length }) }}
  </button>
</template>
