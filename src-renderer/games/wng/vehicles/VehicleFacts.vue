<script setup lang="ts">
import { computed } from 'vue'
import { sumOf } from '@shared/rules/fight/context'
import { conditionOn } from '@shared/rules/wng/afflict'
import type { Fighter } from '@shared/rules/wng/game'
import { defenceOf, faultTerms, speedOf } from '@shared/rules/wng/vehicles/stats'
import { vehicleTraitName } from '@shared/rules/wng/vehicles/traits'
import { gauge } from '@shared/rules/wng/view'
import RuleLink from '../../../ui/RuleLink.vue'
import StatStrip, { type StatCell } from '../../../ui/StatStrip.vue'
import { useTranslation } from '../../../core/translation'

/** A vehicle as a target, with its motion and its faults counted in. */
const { fighter } = defineProps<{ fighter: Fighter }>()
const { $t, $say } = useTranslation()

const stats = computed((): StatCell[] => {
  const { resilience, speed } = fighter.creature
  const { text, value } = gauge(fighter)
  const holed = sumOf(faultTerms(fighter, 'resilience', resilience))
  const defence = Math.max(1, sumOf(defenceOf(fighter)) + (conditionOn(fighter, 'weaving')?.value ?? 0))
  return [
    { label: $say(text), value },
    { label: $t('wng.derived.defence'), value: defence },
    { label: $t('wng.derived.resilience'), value: resilience + holed, changed: holed < 0 },
    { label: $t('wng-panel.speed'), value: speedOf(fighter), changed: speedOf(fighter) < speed },
  ]
})
</script>

<template>
  <StatStrip :stats="stats" />
  <div class="row wrap">
    <RuleLink rule="wng.size" class="tag">{{ $t(`wng.size.${fighter.creature.size}`) }}</RuleLink>
    <RuleLink
      v-for="(trait, index) in fighter.creature.vehicle?.traits"
      :key="index"
      rule="vehicle.wng-traits"
      class="tag"
    >
      {{ $say(vehicleTraitName(trait)) }}
    </RuleLink>
  </div>
</template>
