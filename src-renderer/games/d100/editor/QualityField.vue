<script setup lang="ts">
import { readQualityList } from '@shared/import/fields/d100/qualities'
import { keysOf } from '@shared/lists'
import { featureName } from '@shared/rules/d100/catalogue'
import { QUALITIES } from '@shared/rules/d100/catalogue/qualities'
import type { Weapon } from '@shared/rules/d100/creature'
import FeatureChips from '../../FeatureChips.vue'

defineProps<{ path: string }>()
const weapon = defineModel<Weapon>({ required: true })

const QUALITY_NAMES = keysOf(QUALITIES).map((id) => featureName({ id }))
</script>

<template>
  <FeatureChips
    v-model="weapon.qualities"
    :name="`${path}.qualities`"
    :label="$t('column.qualities')"
    :hint="$t('editor.quality-hint')"
    :suggestions="QUALITY_NAMES"
    :name-of="featureName"
    @add="(text, note) => weapon.qualities.push(...readQualityList(weapon.name, text, note))"
    @remove="weapon.qualities.splice($event, 1)"
  />
</template>
