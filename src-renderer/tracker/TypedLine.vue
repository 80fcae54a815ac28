<script setup lang="ts">
import { computed, onMounted, useTemplateRef, watchPostEffect } from 'vue'
import type { Message } from '@shared/locales/message'
import { reasonFor } from '@shared/refusal'
import { resolveTypedLine, type ResolvedLine } from '@shared/rules/typed-line'
import { mainOutcomesOf } from '@shared/rules/fight/step'
import { useNavigation } from '../core/navigation'
import { useCard } from '../card/card'
import { useTranslation } from '../core/translation'
import { useSelection } from './selection'

const [navigation, selection, card] = [useNavigation(), useSelection(), useCard()]
const { $say, $t } = useTranslation()
const input = useTemplateRef('input')
onMounted(() => input.value?.focus())

const call = computed((): ResolvedLine | { refusal: Message } | undefined => {
  const line = selection.calling ?? ''
  if (!navigation.situation || /^[-+\s]*$/.test(line)) return undefined
  try {
    return resolveTypedLine(navigation.situation, selection.subjects, line)
  } catch (error) {
    return { refusal: reasonFor(error) }
  }
})

const outlook = computed(() => {
  if (!call.value) return $t(`call.examples-${navigation.system}`)
  if ('refusal' in call.value) return $say(call.value.refusal)
  if (!call.value.settled) return $t('call.opens-card')
  return (
    mainOutcomesOf(call.value.settled)
      .map(({ text }) => $say(text))
      .join(' · ') || $t('call.no-effect')
  )
})

// On the last visible row, keep the line's preview from falling below the edge.
watchPostEffect(() => outlook.value && input.value?.form?.scrollIntoView({ block: 'nearest' }))

function submit(): void {
  if (!call.value || 'refusal' in call.value) return
  const { action, choices, settled } = call.value
  selection.calling = null
  card.open(action, choices)
  if (settled) card.apply()
}
</script>

<template>
  <form class="call" @submit.prevent="submit">
    <input
      ref="input"
      v-model="selection.calling"
      maxlength="80"
      autocomplete="off"
      :aria-label="$t('command.hit')"
      @keydown.esc.prevent="selection.calling = null"
      @blur="selection.calling = null"
    />
    <output :class="call && 'refusal' in call ? 'warning' : 'dim'">{{ outlook }}</output>
  </form>
</template>

<style scoped>
.call {
  display: grid;
  gap: 3px;
  padding: 4px 12px 8px 11px;
  background: var(--panel);
}
input {
  font-size: 16px;
}
output {
  font-size: 13px;
}
</style>
