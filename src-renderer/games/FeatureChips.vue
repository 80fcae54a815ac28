<script setup lang="ts" generic="Feature extends { id?: string; text?: string }">
import type { Text } from '@shared/locales/message'
import ChipField from '../editor/ChipField.vue'

/** Traits, talents or qualities, each with a text that can be rewritten. */
defineProps<{
  label: string
  hint: string
  suggestions: Text[]
  nameOf: (feature: Feature) => Text
  recognise: (typed: string) => Feature
}>()
const features = defineModel<Feature[]>({ required: true })

function describe(index: number, text: string | undefined): void {
  const feature = features.value[index]
  if (feature) features.value[index] = { ...feature, text }
}
</script>

<template>
  <ChipField
    :label="label"
    :hint="hint"
    :chips="features.map((each) => ({ text: $say(nameOf(each)), known: !!each.id, about: each.text ?? '' }))"
    :suggestions="suggestions.map($say).sort()"
    @add="features.push(recognise($event))"
    @describe="describe"
    @remove="features.splice($event, 1)"
  />
</template>
