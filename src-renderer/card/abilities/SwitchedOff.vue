<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import type { Text } from '@shared/locales/message'
import { messageParamOf, type ChoiceStep } from '@shared/rules/fight/step'
import { useCard } from '../card'

defineProps<{ steps: ChoiceStep[] }>()
const card = useCard()

const nameIn = (step: ChoiceStep): Text => messageParamOf(step, 'what') as Text
</script>

<template>
  <div v-if="steps.length > 0" class="row wrap off">
    <span class="dim">{{ $t('switch.list') }}</span>
    <button
      v-for="step in steps"
      :key="step.id"
      type="button"
      class="tag"
      data-switch
      :title="$t('switch.on', { what: nameIn(step) })"
      :aria-label="$t('switch.on', { what: nameIn(step) })"
      @mousedown.prevent
      @click="card.answer(step.id, null)"
    >
      <s>{{ $say(nameIn(step)) }}</s>
      <Undo2 :size="13" class="warning" />
    </button>
  </div>
</template>

<style scoped>
.off {
  flex: none;
  padding: 4px 14px;
  border-top: 1px solid var(--line);
  font-size: 13px;
}
</style>
