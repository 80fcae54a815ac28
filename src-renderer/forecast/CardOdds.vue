<script setup lang="ts">
import equal from 'fast-deep-equal'
import { computed } from 'vue'
import type { Answers } from '@shared/rules/fight/step'
import { useNavigation } from '../app/navigation'
import { useCard } from '../card/card'
import { sayChance } from './figures'
import { useJob } from './job'

const [card, navigation] = [useCard(), useNavigation()]

/** The same object for as long as only dice are typed, so that they start no new job. */
const choices = computed((before?: Answers) => {
  const now = Object.fromEntries(Object.entries(card.answers).filter(([, answer]) => 'choice' in answer))
  return before && equal(now, before) ? before : now
})

const odds = useJob('odds', () => {
  const [{ action }, { table }] = [card, navigation]
  const attacks = action?.type === 'attack' || action?.type === 'together'
  return table && attacks ? [table, action, choices.value] : undefined
})

const rounded = (harm: number): number => Number(harm.toFixed(harm < 10 ? 1 : 0))
</script>

<template>
  <p v-if="odds.result" class="odds" data-testid="odds" :aria-busy="odds.stale" :title="$t('expected.help')">
    <span>{{ $t('expected.hit', { chance: sayChance(odds.result.hit) }) }}</span>
    <span class="dot"> · </span>
    <span>{{ $t(odds.result.unit, { n: rounded(odds.result.harm) }) }}</span>
  </p>
</template>

<style scoped>
.odds {
  flex: none;
  color: var(--dim);
  font-size: 13px;
  line-height: 14px;
  text-align: right;
}
[aria-busy='true'] {
  opacity: 0.5;
  transition: opacity 0s 150ms;
}
/* Two short lines leave the title its room, and are no taller than the header's buttons. */
@container (width < 720px) {
  span {
    display: block;
  }
  .dot {
    display: none;
  }
}
</style>
