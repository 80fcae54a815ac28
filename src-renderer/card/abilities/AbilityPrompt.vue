<script setup lang="ts">
import { BellRing } from '@lucide/vue'
import { computed } from 'vue'
import type { Text } from '@shared/locales/message'
import { messageParamOf, type OutcomeStep } from '@shared/rules/fight/step'
import RuleLink from '../../ui/RuleLink.vue'

/** An ability's name and text at its moment. The slot is for its tick. */
const { step } = defineProps<{ step: OutcomeStep }>()

const param = (name: string): Text | undefined => messageParamOf(step, name) as Text | undefined
const parts = computed(() => ({ who: param('who'), name: param('name'), text: param('text') }))
</script>

<template>
  <div class="prompt" role="note" :aria-label="parts.name && $say(parts.name)">
    <slot />
    <BellRing :size="14" class="warning" />
    <template v-if="parts.name && parts.text">
      <RuleLink :rule="step.rule" class="warning">
        <b>{{ $say(parts.name) }}</b>
      </RuleLink>
      <span v-if="parts.who" class="dim"> · {{ $say(parts.who) }}.</span>
      {{ $say(parts.text) }}
    </template>
    <RuleLink v-else :rule="step.rule">{{ $say(step.text) }}</RuleLink>
  </div>
</template>

<style scoped>
.prompt {
  padding: 4px 11px;
  border-left: 3px solid var(--brass);
  background: color-mix(in srgb, var(--brass) 9%, var(--panel));
}
svg {
  margin-right: 5px;
  vertical-align: -2px;
}
</style>
