<script setup lang="ts">
import { computed } from 'vue'
import { translateNotes } from '@shared/import/note-labels'
import { countTo } from '@shared/lists'
import { signed } from '@shared/locales/message'
import type { Creature } from '@shared/rules/d100/creature'
import type { Vehicle } from '@shared/rules/d100/vehicles/profile'
import type { GameOptions } from '@shared/rules/games'
import { FACINGS } from '@shared/rules/vehicles/schema'
import { useTranslation } from '../../../core/translation'
import StatStrip, { type StatCell } from '../../../ui/StatStrip.vue'
import { optionsIn } from '../options'
import WeaponTable from '../WeaponTable.vue'
import { postName, vehicleTraitName } from './text'

/** `brief` leaves out the prose, for paper. */
const { creature, vehicle } = defineProps<{
  creature: Creature
  vehicle: Vehicle
  options?: GameOptions
  brief?: boolean
}>()
const { $t, $say } = useTranslation()

const strips = computed((): StatCell[][] => [
  [
    { label: $t('stat.integrity'), value: creature.wounds },
    ...FACINGS.map((facing) => ({ label: $t(`facing.${facing}`), value: vehicle.armour[facing] })),
    { label: $t('block.size'), value: $t(`size.${creature.size}`) },
  ],
  [
    { label: $t('d100-vehicle.speed'), value: $t('profile.metres', { n: vehicle.speed }) },
    { label: $t('d100-vehicle.manoeuvrability'), value: signed(vehicle.manoeuvrability) },
    { label: $t('d100-vehicle.passengers'), value: vehicle.passengers },
  ],
])

const crew = computed(() => [0, ...countTo(vehicle.crew)].map((post) => $say(postName(vehicle, post))))
const described = computed(() => vehicle.traits.filter(({ text }) => text))
</script>

<template>
  <div class="block" :class="{ brief }">
    <div class="numbers">
      <StatStrip v-for="(row, index) in strips" :key="index" :stats="row" />
    </div>
    <WeaponTable
      v-if="creature.weapons.length > 0"
      :creature="creature"
      :options="optionsIn(options)"
      :brief="brief"
    />
    <p><b>{{ $t('seat.crew') }}:</b> {{ crew.join(', ') }}</p>
    <p v-if="vehicle.traits.length > 0">
      <b>{{ $t('stat.traits') }}:</b> {{ vehicle.traits.map(vehicleTraitName).map($say).join(', ') }}
    </p>
    <template v-if="!brief">
      <p v-for="(trait, index) in described" :key="index" class="notes">
        <b>{{ $say(vehicleTraitName(trait)) }}.</b> {{ trait.text }}
      </p>
      <p v-if="creature.notes" class="notes dim">{{ translateNotes($language(), creature.notes) }}</p>
    </template>
  </div>
</template>

<style scoped src="../../stat-block.css" />
