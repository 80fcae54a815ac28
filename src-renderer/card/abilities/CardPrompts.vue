<script setup lang="ts">
import { useCard } from '../card'
import ChoiceControl from '../ChoiceControl.vue'
import AbilityPrompt from './AbilityPrompt.vue'
import type { Prompt } from './card-parts'

defineProps<{ prompts: Prompt[] }>()
const card = useCard()
</script>

<template>
  <div v-if="prompts.length > 0" class="prompts" :style="{ '--count': prompts.length }">
    <AbilityPrompt v-for="({ step, tick }, index) in prompts" :key="tick?.id ?? index" :step="step">
      <ChoiceControl v-if="tick" :step="tick" @choose="card.answer(tick.id, { choice: $event })" />
    </AbilityPrompt>
  </div>
</template>

<style scoped>
/* Prompts give up their room before the working does, but each keeps its name and tick in view. */
.prompts {
  display: flex;
  flex: 0 1000 auto;
  flex-direction: column;
  gap: 2px;
  min-height: min(var(--count) * 45px, 33%);
  overflow-y: auto;
}
.prompt {
  flex: 0 1 auto;
  min-height: 32px;
  overflow-y: hidden;
}
.prompts:has(.unfolded) {
  flex-shrink: 0;
  max-height: 60%;
}
.unfolded {
  flex-shrink: 0;
}
.toggle {
  float: right;
  min-height: 24px;
  margin-left: 8px;
  border-color: var(--edge);
  color: var(--text);
}
</style>
