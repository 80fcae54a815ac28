<script setup lang="ts">
import { computed } from 'vue'
import { ownAt } from '@shared/lists'
import { say } from '@shared/locales/message'
import type { Rule } from '@shared/rules/abilities/schema'
import { useTranslation } from '../../core/translation'
import IntegerField from '../../editor/IntegerField.vue'
import ChoiceSelect from './ChoiceSelect.vue'
import type { Choice, RuleScope } from './choices'
import RemoveButton from './RemoveButton.vue'

const { scope } = defineProps<{ path: string; scope: RuleScope }>()
const cost = defineModel<Rule['cost']>({ required: true })

const { $t } = useTranslation()
const parts = computed(() => Object.entries(cost.value ?? {}))
const set = (next: [string, number][]): unknown =>
  (cost.value = next.length > 0 ? Object.fromEntries(next) : undefined)

/** Each is worded for 1, and none that the rule has already is offered again. */
const choices = (chosen?: string): Choice[] =>
  Object.entries(scope.words.costs)
    .filter(([id]) => id === chosen || cost.value?.[id] === undefined)
    .map(([value, { text }]) => ({ value, text: say(text, { n: 1 }) }))

/** A cost such as a Full Action has no number. */
function isCounted(id: string): boolean {
  const text = ownAt(scope.words.costs, id)?.text
  return text !== undefined && $t(text, { n: 1 }) !== $t(text, { n: 2 })
}
</script>

<template>
  <span v-for="([id, n], index) in parts" :key="index" class="labelled">
    <ChoiceSelect
      :label="$t('ability-editor.cost')"
      :choices="choices(id)"
      :value="id"
      @pick="set(parts.with(index, [$event, 1]))"
    />
    <template v-if="isCounted(id) || n !== 1">
      <span class="dim" aria-hidden="true">×</span>
      <IntegerField
        :model-value="n"
        :name="`${path}.${id}`"
        :aria-label="$t('ability-editor.cost-times')"
        @update:model-value="set(parts.with(index, [id, $event]))"
      />
    </template>
    <RemoveButton :what="$t('ability-editor.cost')" @click="set(parts.toSpliced(index, 1))" />
  </span>
  <ChoiceSelect
    :label="$t('ability-editor.add-cost')"
    :choices="choices()"
    @pick="set([...parts, [$event, 1]])"
  />
</template>
