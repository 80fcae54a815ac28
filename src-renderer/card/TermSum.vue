<script setup lang="ts">
import { signed } from '@shared/locales/message'
import type { SumStep } from '@shared/rules/fight/step'
import RuleLink from '../ui/RuleLink.vue'
import AbilitySwitch from './abilities/AbilitySwitch.vue'

/** Without `switchOff`, the terms are read-only. */
defineProps<{ step: SumStep; switchOff?: (id: string) => void }>()

/** A term after the first. A zero is only ever protection that was reduced to nothing, hence −0. */
const later = (value: number): string => (value === 0 ? '−0' : signed(value))
</script>

<template>
  <template v-if="step.kind === 'need'">
    <span class="terms grow">
      <RuleLink v-if="step.text" :rule="step.rule">{{ $say(step.text) }}</RuleLink>
      <span v-for="(term, index) in step.terms" :key="index" class="tag" :class="{ warning: term.switch }">
        <RuleLink :rule="term.rule ?? step.rule">
          {{ $say(term.label) }} {{ index > 0 ? signed(term.value) : term.value }}
        </RuleLink>
        <AbilitySwitch v-if="term.switch && switchOff" :what="term.label" @click="switchOff(term.switch)" />
      </span>
    </span>
    <span class="needs"
      >{{ $t('card.needs') }} <b>{{ step.total < 0 ? signed(step.total) : step.total }}</b></span
    >
  </template>
  <template v-else>
    <RuleLink v-if="step.text" :rule="step.rule" class="dim">{{ $say(step.text) }}</RuleLink>
    <span v-for="(term, index) in step.terms" :key="index" class="term" :class="{ ability: term.switch }">
      <RuleLink :rule="term.rule ?? step.rule">
        {{ index > 0 || step.inline ? later(term.value) : term.value }}
        <small v-if="term.label">{{ $say(term.label) }}</small>
      </RuleLink>
      <AbilitySwitch v-if="term.switch && switchOff" :what="term.label" @click="switchOff(term.switch)" />
    </span>
    <span v-if="step.inline || step.terms.length !== 1 || step.terms[0]?.value !== step.total" class="total"
      >= <b>{{ step.total }}</b></span
    >
  </template>
</template>

<style scoped>
.terms {
  display: flex;
  flex-basis: 50%;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 6px;
}
.needs,
.term,
.total {
  white-space: nowrap;
}
small {
  color: var(--dim);
  font-size: 13px;
}
.tag > button {
  margin-right: -6px;
}
/* An ability's name is the GM's own text, and can be long. */
.ability {
  white-space: normal;
}
.ability small {
  color: var(--brass);
}
</style>
