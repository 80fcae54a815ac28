<script setup lang="ts">
import { say } from '@shared/locales/message'
import { splitItems } from '@shared/punctuation'
import { SIZES, type Creature } from '@shared/rules/wng/creature'
import { RARITIES, VEHICLE_TRAITS, type Vehicle } from '@shared/rules/wng/vehicles/profile'
import { recogniseVehicleTrait, vehicleTraitName } from '@shared/rules/wng/vehicles/traits'
import IntegerField from '../../../editor/IntegerField.vue'
import FeatureChips from '../../FeatureChips.vue'

const creature = defineModel<Creature>({ required: true })
const vehicle = defineModel<Vehicle>('vehicle', { required: true })

const TRAIT_NAMES = VEHICLE_TRAITS.map((id) => say(`wng-vehicle-trait.${id}`))

function addTraits(text: string): void {
  vehicle.value.traits.push(...splitItems(text).filter(Boolean).map(recogniseVehicleTrait))
}
</script>

<template>
  <div class="row fields">
    <label class="field centred">
      {{ $t('wng-panel.speed') }}<IntegerField v-model="creature.speed" name="speed" />
    </label>
    <label v-for="key in ['resilience', 'wounds'] as const" :key="key" class="field centred">
      {{ $t(`wng.derived.${key}`) }}<IntegerField v-model="creature[key]" :name="key" />
    </label>
    <label v-for="key in ['manoeuvrability', 'crew', 'passengers'] as const" :key="key" class="field centred">
      {{ $t(`wng-vehicle.${key}`) }}<IntegerField v-model="vehicle[key]" :name="`vehicle.${key}`" />
    </label>
    <label class="field">
      {{ $t('block.size') }}
      <select v-model="creature.size">
        <option v-for="size in SIZES" :key="size" :value="size">{{ $t(`wng.size.${size}`) }}</option>
      </select>
    </label>
    <label class="field">
      {{ $t('wng-vehicle.rarity') }}
      <select v-model="vehicle.rarity">
        <option v-for="id in RARITIES" :key="id" :value="id">{{ $t(`wng-rarity.${id}`) }}</option>
      </select>
    </label>
  </div>
  <FeatureChips
    v-model="vehicle.traits"
    name="vehicle.traits"
    :label="$t('wng-vehicle.traits')"
    :hint="$t('wng-vehicle.traits-hint')"
    :suggestions="TRAIT_NAMES"
    :name-of="vehicleTraitName"
    @add="addTraits"
    @remove="vehicle.traits.splice($event, 1)"
  />
</template>
