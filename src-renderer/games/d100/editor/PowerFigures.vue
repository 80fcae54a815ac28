<script setup lang="ts">
import { say, type Text } from '@shared/locales/message'
import { CHARACTERISTICS, POWER_SHAPES, powerSchema, type PowerFields } from '@shared/rules/d100/creature'
import { sayScaled } from '@shared/bestiary/power-wording/d100'
import type { Power } from '@shared/rules/d100/psychic/power'
import { readScaled } from '@shared/rules/d100/psychic/scaling'
import ParsedField from '../../../editor/ParsedField.vue'

defineProps<{ power: Power; path: string }>()
const emit = defineEmits<{ change: [fields: PowerFields] }>()

type Choice = [value: string, text: Text]

const actions = (...ids: Power['action'][]): Choice[] => ids.map((id) => [id, say(`psy-action.${id}`)])
const characteristics = CHARACTERISTICS.map((id): Choice => [id, say(`characteristic.${id}`)])

const CHOICES = {
  action: actions('half', 'full', 'free', 'reaction'),
  test: [...characteristics, ['psyniscience', say('skill.psyniscience')]],
  opposed: [['', say('common.none')], ...characteristics],
  sustain: [['no', say('common.none')], ...actions('free', 'half', 'full')],
  shape: POWER_SHAPES.map((id) => [id, say(`psy-shape.${id}`)]),
} satisfies Record<string, Choice[]>

const NUMBERS = ['difficulty', 'threshold'] as const
const FORMULAS = ['range', 'radius', 'damage', 'penetration'] as const

/** Null for an empty field, which gives way to the listed power's figure. */
function readNumber(name: (typeof NUMBERS)[number], text: string): number | null | undefined {
  return text ? powerSchema.shape[name].safeParse(Number(text.replace('−', '-'))).data : null
}

function readFormula(name: (typeof FORMULAS)[number], text: string): string | null | undefined {
  const scaled = text ? readScaled(text) : null
  return (name === 'range' || name === 'radius') && scaled?.includes('d') ? undefined : scaled
}

function set(name: keyof PowerFields, value: unknown): void {
  emit('change', { [name]: value === '' || value === null ? undefined : value })
}
</script>

<template>
  <div class="row fields">
    <label v-for="(choices, name) in CHOICES" :key="name" class="field">
      {{ $t(`psy-field.${name}`) }}
      <select :value="power[name] ?? ''" @change="set(name, ($event.target as HTMLSelectElement).value)">
        <option v-for="[value, text] in choices" :key="value" :value="value">{{ $say(text) }}</option>
      </select>
    </label>
    <label v-for="name in NUMBERS" :key="name" class="field">
      {{ $t(`psy-field.${name}`) }}
      <ParsedField
        class="narrow"
        :name="`${path}.${name}`"
        :model-value="power[name] ?? null"
        :read="(text) => readNumber(name, text)"
        :write="(value) => String(value ?? '')"
        :hint="$t(`psy-editor.${name}-hint`)"
        @update:model-value="set(name, $event)"
      />
    </label>
  </div>
  <div class="row fields">
    <label v-for="name in FORMULAS" :key="name" class="field">
      {{ $t(`psy-field.${name}`) }}
      <ParsedField
        class="formula"
        :name="`${path}.${name}`"
        :model-value="power[name] ?? null"
        :read="(text) => readFormula(name, text)"
        :write="(value) => (value ? $say(sayScaled(value)) : '')"
        :hint="$t('psy-editor.formula-hint')"
        @update:model-value="set(name, $event)"
      />
    </label>
    <slot />
    <label v-for="name in ['mind', 'helpful'] as const" :key="name" class="toggle">
      <input type="checkbox" :checked="power[name]" @change="set(name, !power[name])" />{{
        $t(`psy-field.${name}`)
      }}
    </label>
  </div>
</template>

<style scoped>
.row input.formula {
  width: 14ch;
}
</style>
