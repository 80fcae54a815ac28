<script setup lang="ts">
import { computed } from 'vue'
import { ownAt } from '@shared/lists'
import { say } from '@shared/locales/message'
import { parseFact, type ParsedFact } from '@shared/rules/abilities/facts'
import AmountField from './AmountField.vue'
import ChoiceSelect from './ChoiceSelect.vue'
import { factChoices, newFact, newFactValue, type RulePlace } from './choices'
import RemoveButton from './RemoveButton.vue'

const { place } = defineProps<{ path: string; place: RulePlace }>()
const fact = defineModel<ParsedFact>({ required: true })

const SENSES = (['if', 'unless'] as const).map((value) => ({ value, text: say(`ability-editor.${value}`) }))

const known = computed(() => ownAt(place.words.facts, fact.value.name)?.values)
const change = (fields: Partial<ParsedFact>): unknown => (fact.value = { ...fact.value, ...fields })
const setValue = (index: number, value: string): unknown =>
  change({ values: fact.value.values.with(index, value) })
</script>

<template>
  <ChoiceSelect
    :label="$t('ability-editor.sense')"
    :choices="SENSES"
    :value="fact.negated ? 'unless' : 'if'"
    @pick="change({ negated: $event === 'unless' })"
  />
  <ChoiceSelect
    class="head"
    :label="$t('ability-editor.fact')"
    :choices="factChoices(place, fact.name)"
    :value="fact.name"
    @pick="change({ ...parseFact(newFact($event, place)), negated: fact.negated })"
  />
  <template v-for="(value, index) in fact.values" :key="`${fact.name}/${index}`">
    <span v-if="index > 0" class="dim">{{ $t('ability-editor.or') }}</span>
    <ChoiceSelect
      v-if="typeof known === 'object'"
      :label="$t('ability-editor.value')"
      :choices="[...known]"
      :value="value"
      @pick="setValue(index, $event)"
    />
    <AmountField
      v-else-if="known === 'amount'"
      :model-value="value"
      :name="`${path}.${index}`"
      :label="$t('ability-editor.value')"
      :place="place"
      @update:model-value="setValue(index, String($event))"
    />
    <input
      v-else
      :value="value"
      :aria-label="$t('ability-editor.value')"
      @input="setValue(index, ($event.target as HTMLInputElement).value)"
    />
    <RemoveButton
      v-if="fact.values.length > 1"
      :what="$t('ability-editor.value')"
      @click="change({ values: fact.values.toSpliced(index, 1) })"
    />
  </template>
  <button
    v-if="known && known !== 'amount'"
    type="button"
    class="more"
    @click="change({ values: [...fact.values, newFactValue(fact.name, place) ?? ''] })"
  >
    + {{ $t('ability-editor.or') }}
  </button>
</template>
