<script setup lang="ts">
import { computed } from 'vue'
import { total } from '@shared/lists'
import { sortOptions } from '@shared/locales/sorting'
import type { ChoiceStep, ChoiceValue } from '@shared/rules/fight/step'
import RuleLink from '../ui/RuleLink.vue'
import NumberField from '../ui/NumberField.vue'
import { useTranslation } from '../core/translation'
import ManyChoice from './ManyChoice.vue'

const { step } = defineProps<{ step: ChoiceStep }>()
const emit = defineEmits<{ choose: [value: ChoiceValue] }>()

/** Options whose labels total more letters than this are shown as a drop-down. */
const LETTERS_IN_A_ROW = 52

const { $say, $language } = useTranslation()
const label = computed(() => $say(step.text))
const options = computed(() =>
  'options' in step.control
    ? sortOptions($language(), step.control.options).map(({ value, text }) => ({ value, text: $say(text) }))
    : [],
)
const letters = computed(() => total(options.value.map(({ text }) => text.length + 2)))

function valueOf({ target }: Event): string {
  return target instanceof HTMLInputElement || target instanceof HTMLSelectElement ? target.value : ''
}
</script>

<template>
  <label v-if="step.control.type === 'flag'" class="toggle">
    <input
      type="checkbox"
      :name="step.id"
      :checked="step.control.value"
      @change="emit('choose', !step.control.value)"
    />
    {{ label }}
  </label>
  <span v-else class="choice" role="group" :aria-label="label || undefined">
    <RuleLink v-if="label" :rule="step.rule" class="dim label">{{ label }}</RuleLink>
    <NumberField
      v-if="step.control.type === 'number'"
      :name="step.id"
      :aria-label="label || $t('card.value')"
      :model-value="step.control.value"
      :min="step.control.min"
      :max="step.control.max"
      @update:model-value="emit('choose', $event)"
    />
    <input
      v-else-if="step.control.type === 'words'"
      :name="step.id"
      :aria-label="label"
      :defaultValue="step.control.value"
      :data-blank="step.control.value === '' || undefined"
      maxlength="120"
      @input="emit('choose', valueOf($event))"
    />
    <ManyChoice
      v-else-if="step.control.type === 'many'"
      :name="step.id"
      :options="options"
      :long="letters > 2 * LETTERS_IN_A_ROW"
      :model-value="step.control.value"
      @update:model-value="emit('choose', $event)"
    />
    <span v-else-if="letters <= LETTERS_IN_A_ROW" class="segments">
      <label v-for="{ value, text } in options" :key="value">
        <input
          type="radio"
          :name="step.id"
          :value="value"
          :checked="value === step.control.value"
          @change="emit('choose', value)"
        />
        {{ text }}
      </label>
    </span>
    <select
      v-else
      :name="step.id"
      :aria-label="label || $t('card.value')"
      :value="step.control.value"
      @change="emit('choose', valueOf($event))"
    >
      <option v-for="{ value, text } in options" :key="value" :value="value">{{ text }}</option>
    </select>
  </span>
</template>

<style scoped>
.choice {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 6px;
  max-width: 100%;
}
select {
  max-width: min(100%, 30ch);
  text-overflow: ellipsis;
}
.choice:first-child > .label {
  width: var(--lead);
}
</style>
