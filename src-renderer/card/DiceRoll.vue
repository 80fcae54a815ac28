<script setup lang="ts">
import { computed, nextTick } from 'vue'
import { dieId, type Answer, type RollStep } from '@shared/rules/fight/step'
import RuleLink from '../ui/RuleLink.vue'
import DieField from './DieField.vue'

const { step } = defineProps<{ step: RollStep; leads: boolean }>()
const emit = defineEmits<{ answer: [id: string, value: Answer | null] }>()

const totals = computed(() => {
  if (step.totals !== undefined) return step.totals
  const kept = step.dice.filter(({ counts }) => counts !== 0).length
  return step.dice.length > 1 ? { min: kept, max: kept * step.sides, text: undefined } : null
})

const isShown = (die: RollStep['dice'][number]): boolean => !step.typedTotal && die.source !== 'awaited'

/** Until a pool is begun, Tab goes from its first die straight to its Icons. */
const tabsToTotal = computed(
  () => totals.value?.text && step.dice.every(({ source }) => source === 'awaited'),
)

/** Focuses the next die. A d6 is one digit, so a whole pool can be typed without Tab. */
async function moveOn(): Promise<void> {
  const typed = document.activeElement
  await nextTick()
  const dice = [...(typed?.closest('.line')?.querySelectorAll<HTMLElement>('[data-die]') ?? [])]
  dice[dice.findIndex((die) => die === typed) + 1]?.focus()
}

/** A second digit in a die of under ten sides replaces a refused one, or else is for the next die that is awaited. */
function passDigitOn({ key, target }: KeyboardEvent): void {
  if (step.sides > 9 || !/^\d$/.test(key) || !(target instanceof HTMLInputElement)) return
  const isFull = target.value !== '' && target.selectionStart === target.selectionEnd
  if (isFull && !target.validity.valid) target.select()
  else if (isFull) target.form?.querySelector<HTMLElement>('[data-awaited]')?.focus()
}

function typeDie(index: number, face: number | null): void {
  if (step.look && face !== null) void moveOn()
  emit('answer', step.id, null)
  emit('answer', dieId(step.id, index), face === null ? null : { sides: step.sides, face })
}

function typeTotal(total: number | null): void {
  emit('answer', step.id, total === null ? null : { count: step.dice.length, sides: step.sides, total })
}
</script>

<template>
  <span class="roll" :data-damage="step.damage">
    <RuleLink v-if="step.text" :rule="step.rule" class="dim" :class="{ leads }">{{
      $say(step.text)
    }}</RuleLink>
    <span v-if="step.sides !== 10 && !step.look" class="dim">{{
      $t('dice.die', { sides: step.sides })
    }}</span>
    <span v-if="step.look === 'wrath' && !step.dice.every(isShown)" class="dim">{{
      $t('card.wrath-die')
    }}</span>
    <template v-for="(die, index) in step.dice" :key="index">
      <DieField
        :name="dieId(step.id, index)"
        :class="[step.look, { percentile: step.sides === 100, dropped: die.counts === 0 && isShown(die) }]"
        :data-face="step.look && isShown(die) ? die.face : undefined"
        :data-score="step.look && step.look !== 'd66' ? (die.counts ?? die.face) : undefined"
        :title="step.look === 'wrath' ? $t('card.wrath-die') : undefined"
        :label="
          $t('card.die', {
            what: step.look === 'wrath' ? $t('card.wrath-die') : step.text,
            sides: step.sides,
            n: index + 1,
          })
        "
        :value="isShown(die) ? die.face : null"
        :typed="die.source === 'typed' && !step.typedTotal"
        :max="step.sides"
        :tabindex="tabsToTotal && index > 0 ? -1 : undefined"
        :data-die="step.sides"
        :data-awaited="(die.source === 'awaited' && !step.typedTotal) || undefined"
        @keydown="passDigitOn"
        @type="typeDie(index, $event)"
      />
      <span v-if="die.counts && !step.look && isShown(die)" class="dim">→{{ die.counts }}</span>
    </template>
    <DieField
      v-if="totals"
      class="total"
      :class="{ named: totals.text }"
      :name="step.id"
      :placeholder="$say(totals.text ?? 'Σ')"
      :tabindex="totals.text ? 0 : -1"
      :label="$t('card.total')"
      :title="$t('card.total')"
      :value="step.typedTotal ? step.total : null"
      :typed="step.typedTotal ?? false"
      :min="totals.min"
      :max="totals.max"
      total
      @type="typeTotal"
    />
  </span>
</template>

<style scoped>
.roll {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px;
}
.leads {
  width: var(--lead);
  min-width: 44px;
  margin-right: 4px;
}
</style>
