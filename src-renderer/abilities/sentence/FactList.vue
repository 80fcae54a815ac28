<script setup lang="ts">
import { parseFact, writeFact } from '@shared/rules/abilities/facts'
import ChoiceSelect from './ChoiceSelect.vue'
import { factChoices, newFact, type RulePlace } from './choices'
import FactFields from './FactFields.vue'
import { useList } from './list'
import RemoveButton from './RemoveButton.vue'

/** A `required` list keeps its last fact. */
const { path } = defineProps<{ path: string; place: RulePlace; required?: boolean }>()
const facts = defineModel<string[]>({ required: true })
const { set, add, remove } = useList(facts, () => path)
</script>

<template>
  <div ref="list" class="clause whole">
    <div v-for="(fact, index) in facts" :key="index" class="item phrase">
      <span v-if="index > 0" class="dim">{{ $t('ability-editor.and') }}</span>
      <FactFields
        :model-value="parseFact(fact)"
        :path="`${path}.${index}`"
        :place="place"
        @update:model-value="set(index, writeFact($event))"
      />
      <RemoveButton
        v-if="!required || facts.length > 1"
        :what="$t('ability-editor.fact')"
        @click="remove(index)"
      />
    </div>
    <ChoiceSelect
      class="add"
      :label="$t('ability-editor.add-fact')"
      :choices="factChoices(place)"
      @pick="add(newFact($event, place))"
    />
  </div>
</template>
