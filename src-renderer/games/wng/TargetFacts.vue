<script setup lang="ts">
import { computed } from 'vue'
import type { Fighter } from '@shared/rules/wng/game'
import { engagedWith } from '@shared/rules/space/engagement'
import { classOf, valueOf } from '@shared/rules/wng/values'
import { gauge } from '@shared/rules/wng/view'
import RuleLink from '../../ui/RuleLink.vue'
import StatStrip, { type StatCell } from '../../ui/StatStrip.vue'
import { useTranslation } from '../../core/translation'
import VehicleFacts from './vehicles/VehicleFacts.vue'

const { fighter } = defineProps<{ fighter: Fighter }>()
const { $t, $say } = useTranslation()

const stats = computed((): StatCell[] => {
  const { text, value } = gauge(fighter)
  const shock = valueOf(fighter, 'shock')
  return [
    { label: $say(text), value },
    { label: $t('wng.derived.defence'), value: valueOf(fighter, 'defence') },
    { label: $t('wng.derived.resilience'), value: valueOf(fighter, 'resilience') },
    { label: $t('wng.shock-taken'), value: shock === null ? '–' : `${fighter.state.shock}/${shock}` },
  ]
})
const engaged = computed(() => engagedWith(fighter).map(({ name }) => name))
</script>

<template>
  <VehicleFacts v-if="fighter.state.vehicle" :fighter="fighter" />
  <template v-else>
    <StatStrip :stats="stats" />
    <div class="row wrap">
      <RuleLink rule="wng.threats" class="tag">{{ $t(`wng.class.${classOf(fighter)}`) }}</RuleLink>
      <RuleLink v-if="fighter.creature.size !== 'average'" rule="wng.size" class="tag">
        {{ $t(`wng.size.${fighter.creature.size}`) }}
      </RuleLink>
      <RuleLink v-if="fighter.creature.invulnerable" rule="wng.damage" class="tag">{{
        $t('wng-panel.invulnerable')
      }}</RuleLink>
    </div>
    <RuleLink v-if="engaged.length > 0" rule="wng.engaged" class="dim">{{
      $t('wng-panel.engaged', { who: engaged })
    }}</RuleLink>
  </template>
</template>
