<script setup lang="ts">
import { computed } from 'vue'
import type { Creature } from '@shared/rules/wng/creature'
import type { Vehicle } from '@shared/rules/wng/vehicles/profile'
import { vehicleTraitName } from '@shared/rules/wng/vehicles/traits'
import { withStop } from '@shared/text'
import StatStrip, { type StatCell } from '../../../ui/StatStrip.vue'
import { useTranslation } from '../../../core/translation'

/** The head of a vehicle's stat block. */
const { creature, vehicle } = defineProps<{ creature: Creature; vehicle: Vehicle }>()
const { $t } = useTranslation()

const stats = computed((): StatCell[] => [
  { label: $t('wng-panel.speed'), value: creature.speed },
  { label: $t('wng-vehicle.manoeuvrability'), value: vehicle.manoeuvrability },
  { label: $t('wng.derived.resilience'), value: creature.resilience },
  { label: $t('wng.derived.wounds'), value: creature.wounds },
])

const facts = computed(() => [
  $t(`wng.size.${creature.size}`),
  $t(`wng-rarity.${vehicle.rarity}`),
  $t('wng-vehicle.places', { crew: vehicle.crew, passengers: vehicle.passengers }),
  ...creature.keywords,
])
</script>

<template>
  <StatStrip :stats="stats" />
  <p>{{ facts.join(' · ') }}</p>
  <p v-if="vehicle.traits.length > 0">
    <b>{{ $t('wng-vehicle.traits') }}:</b>
    {{ vehicle.traits.map((each) => $say(vehicleTraitName(each))).join(', ') }}
  </p>
  <template v-for="(trait, index) in vehicle.traits" :key="index">
    <p v-if="trait.text && !trait.id">
      <b>{{ withStop($say(vehicleTraitName(trait))) }}</b> {{ trait.text }}
    </p>
  </template>
</template>
