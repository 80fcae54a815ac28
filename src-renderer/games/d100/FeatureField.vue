<script setup lang="ts">
import { computed } from 'vue'
import { keysOf } from '@shared/lists'
import { QUALITIES } from '@shared/rules/d100/attack/qualities'
import { TRAITS } from '@shared/rules/d100/conditions/traits'
import type { Feature } from '@shared/rules/d100/creature'
import { featureName } from '@shared/rules/d100/features'
import { recognise } from '@shared/rules/d100/vocabulary'
import ChipField from '../../ui/ChipField.vue'
import { useWords } from '../../words'

const { kind } = defineProps<{ kind: 'trait' | 'quality'; label: string; hint?: string }>()
const features = defineModel<Feature[]>({ required: true })
const { $say } = useWords()

const suggestions = computed(() =>
  (kind === 'trait' ? keysOf(TRAITS) : keysOf(QUALITIES)).map((id) => $say(featureName({ id }))).sort(),
)
</script>

<template>
  <ChipField
    :label="label"
    :hint="hint ?? $t(`editor.${kind}-hint`)"
    :chips="
      features.map((feature) => ({
        text: $say(featureName(feature)),
        known: !!feature.id,
        about: feature.text ?? '',
      }))
    "
    :suggestions="suggestions"
    @add="features.push(recognise(kind, $event))"
    @describe="(index, text) => (features[index] = { ...features[index], text })"
    @remove="features.splice($event, 1)"
  />
</template>
