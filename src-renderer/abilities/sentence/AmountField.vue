<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import { computed, onUnmounted } from 'vue'
import { sayAmount } from '@shared/rules/abilities/amount'
import type { Amount } from '@shared/rules/abilities/schema'
import { useTranslation } from '../../core/translation'
import { useForm } from '../../editor/form'
import ParsedField from '../../editor/ParsedField.vue'
import OfferMenu from '../../ui/OfferMenu.vue'
import { readAmount } from './amount-text'
import { quantityChoices, type RulePlace } from './choices'

const { name, place } = defineProps<{ name: string; label: string; place: RulePlace; signed?: boolean }>()
const amount = defineModel<Amount>({ required: true })

const [form, { $say }] = [useForm(), useTranslation()]
// Text that could not be read must not turn up in the next field to get this name.
onUnmounted(() => form.setText(name, undefined))

function pick(quantity: string): void {
  form.setText(name, undefined)
  amount.value = quantity
}
const quantities = computed(() =>
  quantityChoices(place).map(({ value, text }) => ({ text, run: () => pick(value) })),
)
</script>

<template>
  <span class="amount">
    <ParsedField
      v-model="amount"
      :name="name"
      :aria-label="label"
      :hint="$t('ability-editor.amount-hint')"
      :read="(text) => readAmount(text, place.words, $say)"
      :write="(value) => $say(sayAmount(value, {}, place.words, signed))"
    />
    <OfferMenu
      v-if="quantities.length > 0"
      :label="$t('ability-editor.quantity', { what: label })"
      :items="quantities"
    >
      <ChevronDown :size="14" />
    </OfferMenu>
  </span>
</template>

<style scoped>
.amount {
  display: inline-flex;
  max-width: 100%;
}
.amount > input {
  min-width: 64px;
  padding-right: 28px;
  field-sizing: content;
}
.amount > :deep(button) {
  display: grid;
  place-items: center;
  width: 24px;
  margin-left: -24px;
  color: var(--dim);
}
</style>
