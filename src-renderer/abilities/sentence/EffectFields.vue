<script setup lang="ts">
import { computed } from 'vue'
import type { Amount, Effect } from '@shared/rules/abilities/schema'
import ChoiceSelect from './ChoiceSelect.vue'
import { effectChoices, newEffect, type RulePlace } from './choices'
import { changed } from './list'
import ParamField from './ParamField.vue'
import { slotsOf } from './params'
import RemoveButton from './RemoveButton.vue'

/** An effect's name and single values. A parameter that is left out is only a button that adds it. */
const { place } = defineProps<{ path: string; place: RulePlace }>()
const effect = defineModel<Effect>({ required: true })

const slots = computed(() => slotsOf(effect.value, place))
const given = computed(() =>
  slots.value.filter(({ name, isList }) => !isList && effect.value[name] !== undefined),
)
const leftOut = computed(() => slots.value.filter(({ name }) => effect.value[name] === undefined))
const set = (name: string, value: unknown): unknown =>
  (effect.value = changed(effect.value, { [name]: value }))
</script>

<template>
  <ChoiceSelect
    class="head"
    :label="$t('ability-editor.effect')"
    :choices="effectChoices(place, effect.op)"
    :value="effect.op"
    @pick="effect = newEffect($event, place)"
  />
  <span v-for="{ name, param, label, isLabelled } in given" :key="`${effect.op}/${name}`" class="labelled">
    <span v-if="isLabelled" class="dim" aria-hidden="true">{{ $say(label) }}</span>
    <ParamField
      :model-value="effect[name] as Amount"
      :path="`${path}.${name}`"
      :label="$say(label)"
      :param="param"
      :place="place"
      :signed="effect.op === 'modify' && name === 'by'"
      @update:model-value="set(name, $event)"
    />
    <RemoveButton v-if="param.optional" :what="$say(label)" @click="set(name, undefined)" />
  </span>
  <button
    v-for="{ name, label, newValue } in leftOut"
    :key="name"
    type="button"
    class="more"
    @click="set(name, newValue())"
  >
    + {{ $say(label) }}
  </button>
</template>
