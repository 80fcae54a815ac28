<script setup lang="ts">
import { Plus } from '@lucide/vue'
import equal from 'fast-deep-equal'
import { faultInRule } from '@shared/rules/abilities/check'
import type { Rule } from '@shared/rules/abilities/schema'
import DeleteButton from '../../ui/DeleteButton.vue'
import ChoiceSelect from './ChoiceSelect.vue'
import { firstEffect, newRule, rulePlace, triggerChoices, type RuleScope } from './choices'
import EffectList from './EffectList.vue'
import FactList from './FactList.vue'
import { changed, useList } from './list'
import { isUnderstood } from '../reading'
import RuleTerms from './RuleTerms.vue'
import './sentence.css'

/** Each rule as a sentence: when, if, do, and on what terms. `nested` rules are those of a timed bonus. */
const { path, scope } = defineProps<{ path: string; scope: RuleScope; nested?: boolean }>()
const rules = defineModel<Rule[]>({ required: true })
const { set, add, remove } = useList(rules, () => path)

/** An effect that the GM has not touched gives way to the new trigger's first. Any other stays, fit or not. */
function withTrigger(rule: Rule, on: string): Rule {
  const isUntouched = equal(rule.do, [firstEffect(rulePlace(rule.on, scope))])
  const fits = !faultInRule({ on, do: rule.do }, scope)
  return { ...rule, on, do: isUntouched && !fits ? [firstEffect(rulePlace(on, scope))] : rule.do }
}
</script>

<template>
  <div ref="list" class="rules">
    <fieldset
      v-for="(rule, index) in rules"
      :key="index"
      class="item"
      :aria-label="$t('ability-editor.rule-n', { n: index + 1 })"
    >
      <div v-if="isUnderstood(rule, scope)" class="sentence">
        <div class="phrase whole">
          <ChoiceSelect
            class="head"
            :label="$t('ability-editor.when')"
            :choices="triggerChoices(scope)"
            :value="rule.on"
            @pick="set(index, withTrigger(rule, $event))"
          />
        </div>
        <FactList
          :model-value="rule.if ?? []"
          :path="`${path}.${index}.if`"
          :place="rulePlace(rule.on, scope)"
          @update:model-value="set(index, changed(rule, { if: $event.length > 0 ? $event : undefined }))"
        />
        <span>{{ $t('ability-editor.do') }}</span>
        <EffectList
          :model-value="rule.do"
          :path="`${path}.${index}.do`"
          :place="rulePlace(rule.on, scope)"
          required
          @update:model-value="set(index, { ...rule, do: $event })"
        >
          <template #rules="given">
            <RuleList
              :model-value="given.rules"
              :path="given.path"
              :scope="scope"
              nested
              @update:model-value="given.set"
            />
          </template>
        </EffectList>
        <RuleTerms
          :model-value="rule"
          :path="`${path}.${index}`"
          :place="rulePlace(rule.on, scope)"
          :no-aura="nested"
          @update:model-value="set(index, $event)"
        />
      </div>
      <p v-else class="dim">{{ $t('ability-editor.not-understood') }}</p>
      <DeleteButton
        v-if="!nested || rules.length > 1"
        :name="$t('ability-editor.rule-n', { n: index + 1 })"
        :size="15"
        @click="remove(index)"
      />
    </fieldset>
    <button type="button" class="add button small" @click="add(newRule(scope))">
      <Plus :size="14" />{{ $t('ability-editor.add-rule') }}
    </button>
  </div>
</template>

<style scoped>
.rules {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
}
.rules > fieldset {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  padding-left: 10px;
  border-left: 2px solid var(--brass);
}
.rules > button {
  justify-self: start;
}
</style>
