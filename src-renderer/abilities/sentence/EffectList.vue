<script setup lang="ts">
import type { Effect, Rule } from '@shared/rules/abilities/schema'
import ChoiceSelect from './ChoiceSelect.vue'
import { effectChoices, newEffect, type RulePlace } from './choices'
import EffectFields from './EffectFields.vue'
import FactList from './FactList.vue'
import { changed, useList } from './list'
import { slotsOf, type ParamSlot } from './params'
import RemoveButton from './RemoveButton.vue'

/** A `required` list keeps its last effect. */
const { path, place } = defineProps<{ path: string; place: RulePlace; required?: boolean }>()
const effects = defineModel<Effect[]>({ required: true })
// A slot, since the list of rules is what holds this list.
defineSlots<{ rules(props: { rules: Rule[]; path: string; set: (rules: Rule[]) => void }): unknown }>()

const { set, add, remove } = useList(effects, () => path)

const listsIn = (effect: Effect): ParamSlot[] =>
  slotsOf(effect, place).filter(({ name, isList }) => isList && Array.isArray(effect[name]))

function setList(index: number, name: string, list: unknown[]): void {
  const effect = effects.value[index]
  if (effect) set(index, changed(effect, { [name]: list.length > 0 ? list : undefined }))
}
</script>

<template>
  <div ref="list" class="clause">
    <div v-for="(effect, index) in effects" :key="index" class="item phrase">
      <span v-if="index > 0" class="dim">{{ $t('ability-editor.and') }}</span>
      <EffectFields
        :model-value="effect"
        :path="`${path}.${index}`"
        :place="place"
        @update:model-value="set(index, $event)"
      />
      <RemoveButton
        v-if="!required || effects.length > 1"
        :what="$t('ability-editor.effect')"
        @click="remove(index)"
      />
      <div
        v-for="{ name, param, label, place: inside } in listsIn(effect)"
        :key="`${effect.op}/${name}`"
        class="sentence nested"
        role="group"
        :aria-label="$say(label)"
      >
        <span v-if="param.kind !== 'facts'">{{ $say(label) }}</span>
        <FactList
          v-if="param.kind === 'facts'"
          :model-value="effect[name] as string[]"
          :path="`${path}.${index}.${name}`"
          :place="inside"
          :required="!param.optional"
          @update:model-value="setList(index, name, $event)"
        />
        <EffectList
          v-else-if="param.kind === 'effects'"
          :model-value="effect[name] as Effect[]"
          :path="`${path}.${index}.${name}`"
          :place="inside"
          :required="!param.optional"
          @update:model-value="setList(index, name, $event)"
        >
          <template #rules="given"><slot name="rules" v-bind="given" /></template>
        </EffectList>
        <slot
          v-else
          name="rules"
          :rules="effect[name] as Rule[]"
          :path="`${path}.${index}.${name}`"
          :set="(rules) => setList(index, name, rules)"
        />
      </div>
    </div>
    <ChoiceSelect
      class="add"
      :label="$t('ability-editor.add-effect')"
      :choices="effectChoices(place)"
      @pick="add(newEffect($event, place))"
    />
  </div>
</template>
