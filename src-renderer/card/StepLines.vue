<script setup lang="ts">
import { computed } from 'vue'
import type { Answer, Step } from '@shared/rules/fight/step'
import RuleLink from '../ui/RuleLink.vue'
import { keepFocusOnUpdate } from '../core/focus'
import { useTranslation } from '../core/translation'
import AbilityPrompt from './abilities/AbilityPrompt.vue'
import AbilitySwitch from './abilities/AbilitySwitch.vue'
import ChoiceControl from './ChoiceControl.vue'
import DiceRoll from './DiceRoll.vue'
import { captionOf, hasOpenChoice, isPool, labelWidths, linesOf, ownersOf } from './lines'
import TermSum from './TermSum.vue'

/** Without `answer`, the steps are read-only. `names` are the fighters', by id. */
const { steps, names = new Map() } = defineProps<{
  steps: Step[]
  names?: Map<string, string>
  answer?: (id: string, value: Answer | null) => void
}>()
keepFocusOnUpdate()
const lines = computed(() => linesOf(steps))
const { $say } = useTranslation()
const widths = computed(() => labelWidths(lines.value, $say))
const captions = computed(() => lines.value.map((_, index) => captionOf(lines.value, index, $say)))
const owners = computed(() => ownersOf(lines.value, names, $say))
const lead = (letters?: number): string => (letters ? `min(${0.85 * letters}ch, var(--widest-lead))` : 'auto')
</script>

<template>
  <fieldset
    v-for="(line, index) in lines"
    :key="line.key"
    class="line"
    :class="[line.kind, { pool: isPool(lines, index) }]"
    :style="{ '--lead': lead(widths.get(line.key)) }"
    :data-caption="captions[index] || undefined"
    :data-open="hasOpenChoice(line) || undefined"
    :disabled="!answer"
  >
    <span v-if="owners.has(line.key)" class="owner">{{ owners.get(line.key) }}:</span>
    <template v-for="{ key, step } in line.steps" :key="key">
      <DiceRoll v-if="step.kind === 'roll'" :step="step" :leads="!step.inline" @answer="answer" />
      <ChoiceControl
        v-else-if="step.kind === 'choice'"
        :step="step"
        @choose="answer?.(step.id, { choice: $event })"
      />
      <RuleLink v-else-if="step.kind === 'heading'" :rule="step.rule">{{ $say(step.text) }}</RuleLink>
      <AbilityPrompt v-else-if="step.kind === 'outcome' && step.prompt" :step="step" class="grow" />
      <span v-else-if="step.kind === 'outcome' && step.switch && answer" :class="step.tone">
        <RuleLink :rule="step.rule">{{ $say(step.text) }}</RuleLink>
        <AbilitySwitch :what="step.text" @click="answer(step.switch, { choice: true })" />
      </span>
      <RuleLink
        v-else-if="step.kind === 'outcome'"
        :rule="step.rule"
        :class="[step.tone, { inline: step.inline }]"
      >
        {{ $say(step.text) }}
      </RuleLink>
      <TermSum v-else :step="step" :switch-off="answer && ((id) => answer?.(id, { choice: true }))" />
    </template>
  </fieldset>
</template>

<style scoped>
.line {
  --widest-lead: 29cqw;
  container-type: inline-size scroll-state;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 8px;
  padding: 2px 0;
}
.line.choice {
  --widest-lead: 48cqw;
  gap: 6px 10px;
  padding-block: 3px;
}
/* A wide choice wraps beside its owner's name, which would otherwise have a line to itself. */
.line > .owner + .choice {
  flex: 1 1 min-content;
  max-width: fit-content;
}
/* `usePinnedLines` sets `data-pinned`, `data-captioned`, `data-cut` and `--below`. */
.line[data-pinned] {
  position: sticky;
  bottom: var(--below);
  z-index: 1;
  margin-inline: -14px;
  padding-inline: 14px;
  background: var(--panel);
}
.line[data-cut]:not(:focus-within) {
  opacity: 0;
}
.line[data-captioned]::after {
  content: attr(data-caption);
  order: -1;
  width: 100%;
  height: 18px;
  margin-bottom: -4px;
  overflow: hidden;
  color: var(--dim);
  font-size: 13px;
  line-height: 18px;
  text-overflow: ellipsis;
  white-space: nowrap;
}
@container scroll-state(stuck: bottom) {
  .line::before {
    content: '';
    position: absolute;
    inset: 0 0 auto;
    border-top: 1px dashed var(--edge);
  }
}
.line :deep(input) {
  scroll-margin-bottom: var(--below);
}
.heading,
.line + .need,
.line + .pool {
  margin: 6px -14px 0;
  padding: 8px 14px 2px;
  border-top: 1px solid var(--line);
}
.line.pool + .need {
  margin-top: 0;
  padding-top: 2px;
  border: 0;
}
.heading {
  font-weight: 600;
}
.heading:first-child,
.heading + .need,
.line.heading + .pool {
  margin-top: 0;
  padding-top: 2px;
  border: 0;
}
.roll .inline {
  margin-left: auto;
}
.result {
  font-weight: 600;
}
@media (height < 620px) {
  .line.choice {
    gap: 3px 8px;
    padding-block: 2px;
  }
  .line :deep(:is(.segments label, select, [type='number'])) {
    padding-block: 1px;
  }
  .line :deep(.toggle) {
    min-height: 23px;
  }
  .heading,
  .line + .need,
  .line + .pool {
    margin-top: 2px;
    padding-top: 3px;
  }
}
</style>
