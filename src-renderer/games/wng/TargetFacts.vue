<script setup lang="ts">
import { computed } from 'vue'
import type { Fighter } from '@shared/rules/wng/game'
import { engagedWith } from '@shared/rules/space/engagement'
import { classOf, valueOf } from '@shared/rules/wng/values'
import { gauge } from '@shared/rules/wng/view'
import RuleLink from '../../ui/RuleLink.vue'
import StatStrip, { type Stat } from '../../ui/StatStrip.vue'
import { useTranslation } from '../../core/translation'

const { figure } = defineProps<{ figure: Fighter }>()
const { $t, $say } = useTranslation()

const stats = computed((): Stat[] => {
  const { text, value } = gauge(figure)
  const shock = valueOf(figure, 'shock')
  return [
    { label: $say(text), value },
    { label: $t('wng.derived.defence'), value: valueOf(figure, 'defence') },
    { label: $t('wng.derived.resilience'), value: valueOf(figure, 'resilience') },
    { label: $t('wng.shock'), value: shock === null ? '–' : `${figure.state.shock}/${shock}` },
  ]
})
const engaged = computed(() => engagedWith(figure).map(({ name }) => name))
</script>

<template>
  <StatStrip :stats="stats" />
  <div class="row wrap">
    <RuleLink rule="wng.threats" class="tag">{{ $t(`wng.class.${classOf(figure)}`) }}</RuleLink>
    <RuleLink v-if="figure.creature.size !== 'average'" rule="wng.size" class="tag">
      {{ $t(`wng.size.${figure.creature.size}`) }}
    </RuleLink>
    <RuleLink v-if="figure.creature.invulnerable" rule="wng.damage" class="tag">{{
      $t('wng-panel.invulnerable')
    }}</RuleLink>
    <span
      v-for="({ name, text }, index) in figure.creature.abilities"
      :key="index"
      class="tag"
      :title="text"
      >{{ name }}</span
    >
  </div>
  <RuleLink v-if="engaged.length > 0" rule="wng.engaged" class="dim">{{
    $t('wng-panel.engaged', { who: engaged })
  }}</RuleLink>
</template>
