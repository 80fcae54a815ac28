<script setup lang="ts">
import { dieId, type Answer, type RollStep } from '@shared/rules/fight/step'
import RuleLink from '../reference/RuleLink.vue'
import DieField from './DieField.vue'

const { step } = defineProps<{ step: RollStep; leads: boolean }>()
const emit = defineEmits<{ answer: [id: string, value: Answer | null] }>()

function typeDie(index: number, face: number | null): void {
  emit('answer', step.id, null)
  emit('answer', dieId(step.id, index), face === null ? null : { sides: step.sides, face })
}

function typeTotal(total: number | null): void {
  emit('answer', step.id, total === null ? null : { count: step.dice.length, sides: step.sides, total })
}
</script>

<template>
  <span class="roll">
    <RuleLink v-if="step.text" :rule="step.rule" class="dim" :class="{ leads }">{{
      $say(step.text)
    }}</RuleLink>
    <span v-if="step.sides !== 10" class="dim">{{ $t('dice.die', { sides: step.sides }) }}</span>
    <template v-for="(die, index) in step.dice" :key="index">
      <DieField
        :name="dieId(step.id, index)"
        :class="{ percentile: step.sides === 100, dropped: die.counts === 0 && !step.typedTotal }"
        :label="$t('card.die', { what: step.text, sides: step.sides, n: index + 1 })"
        :value="step.typedTotal || die.source === 'awaited' ? null : die.face"
        :typed="die.source === 'typed' && !step.typedTotal"
        :max="step.sides"
        :data-die="step.sides"
        :data-awaited="(die.source === 'awaited' && !step.typedTotal) || undefined"
        @type="typeDie(index, $event)"
      />
      <span v-if="die.counts && die.source !== 'awaited' && !step.typedTotal" class="dim"
        >→{{ die.counts }}</span
      >
    </template>
    <DieField
      v-if="step.dice.length > 1"
      class="total"
      :name="step.id"
      placeholder="Σ"
      tabindex="-1"
      :label="$t('card.total')"
      :title="$t('card.total')"
      :value="step.typedTotal ? step.total : null"
      :typed="step.typedTotal ?? false"
      :min="step.dice.filter(({ counts }) => counts !== 0).length"
      :max="step.dice.filter(({ counts }) => counts !== 0).length * step.sides"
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
