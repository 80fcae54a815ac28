<script setup lang="ts">
import equal from 'fast-deep-equal'
import { computed } from 'vue'
import { fighterById } from '@shared/rules/fight/fighter'
import type { Answers } from '@shared/rules/fight/step'
import { RULE_SETS } from '@shared/rules/games'
import { asksForCell } from '@shared/rules/space/figures'
import { useNavigation } from '../core/navigation'
import { drawAfterPaint } from '../core/paint-first'
import { useCard } from '../card/card'
import { PANELS } from '../games/panels'
import { sayChance } from './chances'
import { useJob } from './use-job'
import type { InputsOf } from './jobs'

const [card, navigation] = [useCard(), useNavigation()]
drawAfterPaint()

/** The answers without the dice. Keeps its identity while only dice change, so that typing a die starts no job. */
const choices = computed((before?: Answers) => {
  const now = Object.fromEntries(Object.entries(card.answers).filter(([, answer]) => 'choice' in answer))
  return before && equal(now, before) ? before : now
})

const inputs = computed((): InputsOf<'odds'> | undefined => {
  const [{ action }, { situation }] = [card, navigation]
  if (!situation || (action?.type !== 'attack' && action?.type !== 'together')) return undefined
  // The odds are those against the target, which an area aimed at a cell no longer has.
  if (Object.keys(choices.value).some(asksForCell)) return undefined
  const panels = PANELS[navigation.system]
  if (action.type === 'attack' && panels.isHelpful(fighterById(situation, action.who), action.weapon))
    return undefined
  const fallen = RULE_SETS[navigation.system].isOut(fighterById(situation, action.target))
  return fallen ? undefined : [situation, action, choices.value]
})
const odds = useJob('odds', () => inputs.value)

const rounded = (harm: number): number => Number(harm.toFixed(harm < 10 ? 1 : 0))
</script>

<template>
  <p v-if="inputs" class="odds" data-testid="odds" :aria-busy="odds.stale" :title="$t('expected.help')">
    <template v-if="odds.result">
      <span>{{ $t('expected.hit', { chance: sayChance(odds.result.hit) }) }}</span>
      <span class="dot"> · </span>
      <span>{{ $t(odds.result.unit, { n: rounded(odds.result.harm) }) }}</span>
    </template>
  </p>
</template>

<style scoped>
/* The space is reserved, so that nothing moves when the odds arrive. */
.odds {
  flex: none;
  min-width: 100px;
  color: var(--dim);
  font-size: 13px;
  line-height: 14px;
  text-align: right;
}
.odds:lang(en) {
  min-width: 124px;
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
