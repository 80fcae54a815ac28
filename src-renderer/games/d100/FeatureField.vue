<script setup lang="ts">
import { keysOf } from '@shared/lists'
import { QUALITIES } from '@shared/rules/d100/catalogue/qualities'
import { TRAITS } from '@shared/rules/d100/catalogue/traits'
import type { Feature } from '@shared/rules/d100/creature'
import { featureName } from '@shared/rules/d100/catalogue'
import { recognise } from '@shared/rules/d100/vocabulary'
import FeatureChips from '../FeatureChips.vue'

defineProps<{ kind: 'trait' | 'quality'; label: string; hint?: string }>()
const features = defineModel<Feature[]>({ required: true })

const KNOWN = { trait: keysOf(TRAITS), quality: keysOf(QUALITIES) }
</script>

<template>
  <FeatureChips
    v-model="features"
    :label="label"
    :hint="hint ?? $t(`editor.${kind}-hint`)"
    :suggestions="KNOWN[kind].map((id) => featureName({ id }))"
    :name-of="featureName"
    :recognise="(typed) => recognise(kind, typed)"
  />
</template>
