<script setup lang="ts">
import { computed } from 'vue'
import { fighterById } from '@shared/rules/fight/fighter'
import { useNavigation } from '../../core/navigation'
import { drawAfterPaint } from '../../core/paint-first'
import { useCard } from '../card'
import ChoiceControl from '../ChoiceControl.vue'
import AbilityPrompt from './AbilityPrompt.vue'
import { foldPrompts, type Prompt } from './card-parts'
import PromptNames from './PromptNames.vue'

const { prompts } = defineProps<{ prompts: Prompt[] }>()
const [card, navigation] = [useCard(), useNavigation()]
drawAfterPaint()

const actor = computed(() => {
  const [{ action }, { situation }] = [card, navigation]
  return situation && action?.type === 'attack' ? fighterById(situation, action.who).name : undefined
})

const parts = computed(() => foldPrompts(prompts))
/** Those with a tick come first, so that the others cannot push them out of view. */
const ticked = computed(() => prompts.filter(({ tick }) => tick))
const sorted = computed(() => [...ticked.value, ...parts.value.rows.filter(({ tick }) => !tick)])
</script>

<template>
  <div
    v-if="sorted.length > 0"
    class="prompts"
    :style="{ '--ticks': ticked.length, '--notes': sorted.length - ticked.length }"
  >
    <AbilityPrompt
      v-for="({ step, tick }, index) in sorted"
      :key="tick?.id ?? index"
      :step="step"
      :actor="actor"
    >
      <ChoiceControl v-if="tick" :step="tick" @choose="card.answer(tick.id, { choice: $event })" />
    </AbilityPrompt>
  </div>
  <PromptNames v-if="parts.folded.length > 0" :steps="parts.folded" :actor="actor" />
</template>

<style scoped>
/* Prompts give up their room before the working does, but each keeps a line for its name and tick. */
.prompts {
  --rows: calc(var(--ticks) + var(--notes));
  display: grid;
  flex: 0 1000 auto;
  grid-auto-rows: minmax(26px, auto);
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 1px;
  min-height: min(var(--rows) * 27px, max(var(--ticks) * 27px, 30%), 50%);
  overflow-y: auto;
}
.prompt {
  grid-column: span 2;
  overflow-y: hidden;
}
.prompts:has(.unfolded) {
  flex-shrink: 0;
  grid-auto-rows: max-content;
  max-height: 55%;
}
.prompts:has(.unfolded) > :not(.unfolded) {
  height: 26px;
}
.toggle {
  float: right;
  min-height: 22px;
  margin-left: 8px;
  line-height: 20px;
  border-color: var(--edge);
  color: var(--text);
}
@media (height < 620px) {
  .prompts {
    --rows: calc(var(--ticks) + round(up, var(--notes) / 2, 1));
  }
  .prompt:not(.unfolded, :has(.toggle), :only-child) {
    grid-column: auto;
  }
}
</style>
