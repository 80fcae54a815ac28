<script setup lang="ts">
import { computed } from 'vue'
import type { Fighter } from '@shared/rules/d100/game'
import { armourOn, vehicleProfile, speedOf } from '@shared/rules/d100/vehicles/status'
import { woundsLeft } from '@shared/rules/d100/wounds/harm'
import { FACINGS } from '@shared/rules/vehicles/schema'
import { useTranslation } from '../../../core/translation'
import RuleLink from '../../../ui/RuleLink.vue'
import StatStrip, { type StatCell } from '../../../ui/StatStrip.vue'
import { vehicleTraitName } from './text'

const { fighter } = defineProps<{ fighter: Fighter }>()
const { $t } = useTranslation()

const profile = computed(() => vehicleProfile(fighter))

const stats = computed((): StatCell[] => {
  const { armour, speed } = profile.value
  return [
    { label: $t('stat.integrity'), value: woundsLeft(fighter) },
    ...FACINGS.map((facing) => {
      const value = armourOn(fighter, facing)
      return {
        label: $t(`facing.${facing}`),
        value,
        title: $t('stat.armour'),
        changed: value !== armour[facing],
      }
    }),
    { label: $t('d100-vehicle.speed-short'), value: speedOf(fighter), changed: speedOf(fighter) !== speed },
  ]
})
</script>

<template>
  <StatStrip :stats="stats" />
  <div v-if="profile.traits.length > 0" class="row wrap">
    <RuleLink
      v-for="(trait, index) in profile.traits"
      :key="index"
      rule="vehicle.traits"
      class="tag"
      :title="trait.text"
    >
      {{ $say(vehicleTraitName(trait)) }}
    </RuleLink>
  </div>
</template>
