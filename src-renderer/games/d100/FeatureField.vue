<script setup lang="ts">
import { bind, isKnown } from '@shared/rules/d100/abilities/names/bind'
import { addFeatures, removeFeature, type FeatureList } from '@shared/import/fields/d100/edit-features'
import { keysOf } from '@shared/lists'
import { TRAITS } from '@shared/rules/d100/catalogue/traits'
import type { Creature } from '@shared/rules/d100/creature'
import { featureName } from '@shared/rules/d100/catalogue'
import FeatureChips from '../FeatureChips.vue'

defineProps<{ list: FeatureList; label: string; hint: string }>()
const creature = defineModel<Creature>({ required: true })

const KNOWN = keysOf(TRAITS).map((id) => featureName({ id }))
</script>

<template>
  <FeatureChips
    v-model="creature[list]"
    :name="list"
    :label="label"
    :hint="hint"
    :suggestions="KNOWN"
    :name-of="featureName"
    :is-played="(feature) => feature.id !== undefined || isKnown(bind(feature))"
    @add="(text, note) => Object.assign(creature, addFeatures(creature, list, text, note))"
    @remove="Object.assign(creature, removeFeature(creature, list, $event))"
  />
</template>
