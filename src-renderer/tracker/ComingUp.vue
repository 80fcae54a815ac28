<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { gmNotices } from '@shared/rules/fight/reminders'
import { useNavigation } from '../core/navigation'
import { drawAfterPaint } from '../core/paint-first'
import { useCard } from '../card/card'
import RuleLink from '../ui/RuleLink.vue'
import { useSelection } from './selection'

const [navigation, selection, card] = [useNavigation(), useSelection(), useCard()]
drawAfterPaint()

const notices = computed(() => {
  const { situation } = navigation
  if (!situation || situation.scene.fight?.encounter.status === 'finished') return []
  return [...selection.rules.comingUp(situation), ...gmNotices(situation)]
})

// The column may have been scrolled down to the forecast or the log.
const panel = useTemplateRef('panel')
watch(
  () => notices.value.filter(({ action }) => action).length,
  (due, before) => due > before && panel.value?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <section v-if="notices.length > 0" ref="panel" class="section" :aria-label="$t('tracker.coming-up')">
    <h3 class="caption warning">{{ $t('tracker.coming-up') }}</h3>
    <p v-for="({ text, rule, action, verb }, index) in notices" :key="index" class="row wrap">
      <RuleLink class="notice" :rule="rule">{{ $say(text) }}</RuleLink>
      <button v-if="action" class="button small" @mousedown.prevent @click="card.run(action)">
        {{ verb ? $say(verb) : $t('card.roll') }}
      </button>
    </p>
  </section>
</template>

<style scoped>
section {
  gap: 2px;
  background: color-mix(in srgb, var(--brass) 7%, var(--ground));
}
p {
  row-gap: 2px;
}
.notice {
  flex: 1 1 160px;
}
</style>
