<script setup lang="ts">
import { computed } from 'vue'
import type { Note } from '@shared/import/candidate'
import { addFeatures, removeFeature, type FeatureList } from '@shared/import/fields/d100/edit-features'
import { keysOf } from '@shared/lists'
import { compile } from '@shared/rules/abilities/compile'
import { VOCABULARY } from '@shared/rules/d100/abilities/vocabulary'
import { TRAITS } from '@shared/rules/d100/catalogue/traits'
import type { Creature } from '@shared/rules/d100/creature'
import { featureName } from '@shared/rules/d100/catalogue'
import AbilityRules from '../../abilities/AbilityRules.vue'
import { useAbilityForm } from '../../abilities/form'
import { useTranslation } from '../../core/translation'
import ChipField from '../../editor/ChipField.vue'

const { list } = defineProps<{ list: FeatureList; label: string; hint: string }>()
const creature = defineModel<Creature>({ required: true })

const [abilities, { $say }] = [useAbilityForm(), useTranslation()]

const suggestions = computed(() => {
  const names = [
    ...keysOf(TRAITS).map((id) => $say(featureName({ id }))),
    ...abilities.stock.map(({ name }) => name),
  ]
  return [...new Set(names)].sort()
})

const chips = computed(() =>
  creature.value[list].map((feature) => {
    const status = compile([abilities.read(feature)], VOCABULARY).abilities[0]?.status
    return {
      text: $say(featureName(feature)),
      known: !feature.off && status !== 'shown' && status !== 'inert',
      description: feature.text ?? '',
      opens: status === 'shown',
    }
  }),
)

function add(text: string, note: Note): void {
  Object.assign(creature.value, addFeatures(creature.value, list, text, note))
}

function describe(index: number, text: string | undefined): void {
  const feature = creature.value[list][index]
  if (feature) feature.text = text
}
</script>

<template>
  <ChipField
    v-slot="{ index }"
    :name="list"
    :label="label"
    :hint="hint"
    :chips="chips"
    :suggestions="suggestions"
    @add="add"
    @describe="describe"
    @remove="Object.assign(creature, removeFeature(creature, list, $event))"
  >
    <AbilityRules
      v-if="creature[list][index]"
      :model-value="creature[list][index]"
      :path="`${list}.${index}`"
    />
  </ChipField>
</template>
