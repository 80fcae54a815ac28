<script setup lang="ts">
import { computed } from 'vue'
import { countTo } from '@shared/lists'
import { splitItems } from '@shared/punctuation'
import { blankWeapon, SIZES, type Creature, type Weapon } from '@shared/rules/d100/creature'
import { MOUNTS, VEHICLE_TRAITS } from '@shared/rules/d100/vehicles/profile'
import { recogniseVehicleTrait } from '@shared/rules/d100/vehicles/traits'
import { required } from '@shared/rules/fight/scene'
import { FACINGS } from '@shared/rules/vehicles/schema'
import ArmouryPicker from '../../../armoury/ArmouryPicker.vue'
import IntegerField from '../../../editor/IntegerField.vue'
import NotesField from '../../../editor/NotesField.vue'
import FeatureChips from '../../FeatureChips.vue'
import WeaponList from '../../WeaponList.vue'
import WeaponEditor from '../editor/WeaponEditor.vue'
import { postName, vehicleTraitName } from './text'

const creature = defineModel<Creature>({ required: true })

/** How many of the crew's posts get a field for their name. The rest are only numbered. */
const MOST_NAMED = 12
const TRAIT_NAMES = VEHICLE_TRAITS.map((id) => vehicleTraitName({ id }))

const vehicle = computed(() => required(creature.value.vehicle, 'vehicle'))
const posts = computed(() => countTo(Math.min(Math.max(0, vehicle.value.crew), MOST_NAMED)))

const blankGun = (id: string, name: string): Weapon => ({
  ...blankWeapon(id, name),
  class: 'heavy',
  mount: 'hull',
})

function namePost(post: number, { target }: Event): void {
  const names = posts.value.map((each) => vehicle.value.posts?.[each - 1] ?? '')
  vehicle.value.posts = names.with(post - 1, (target as HTMLInputElement).value)
}

function addTraits(text: string): void {
  vehicle.value.traits.push(...splitItems(text).filter(Boolean).map(recogniseVehicleTrait))
}
</script>

<template>
  <div class="editor">
    <div class="row fields">
      <label class="field"
        >{{ $t('stat.integrity') }}<IntegerField v-model="creature.wounds" name="wounds"
      /></label>
      <label class="field"
        >{{ $t('d100-vehicle.speed') }}<IntegerField v-model="vehicle.speed" name="vehicle.speed"
      /></label>
      <label class="field">
        {{ $t('d100-vehicle.manoeuvrability') }}
        <IntegerField v-model="vehicle.manoeuvrability" name="vehicle.manoeuvrability" />
      </label>
      <label class="field">
        {{ $t('block.size') }}
        <select v-model="creature.size">
          <option v-for="size in SIZES" :key="size" :value="size">{{ $t(`size.${size}`) }}</option>
        </select>
      </label>
    </div>

    <fieldset class="row fields">
      <legend class="caption">{{ $t('stat.armour') }}</legend>
      <label v-for="facing in FACINGS" :key="facing" class="field">
        {{ $t(`facing.${facing}`) }}
        <IntegerField v-model="vehicle.armour[facing]" :name="`vehicle.armour.${facing}`" />
      </label>
    </fieldset>

    <fieldset class="row fields">
      <legend class="caption">{{ $t('d100-vehicle.places') }}</legend>
      <label class="field"
        >{{ $t('d100-vehicle.passengers')
        }}<IntegerField v-model="vehicle.passengers" name="vehicle.passengers"
      /></label>
      <label class="field"
        >{{ $t('d100-vehicle.other-crew') }}<IntegerField v-model="vehicle.crew" name="vehicle.crew"
      /></label>
      <label v-for="post in posts" :key="post" class="field">
        {{ $t('d100-vehicle.post-name', { post }) }}
        <input
          :value="vehicle.posts?.[post - 1]"
          :placeholder="$t('seat.post', { post })"
          @input="namePost(post, $event)"
        />
      </label>
    </fieldset>

    <FeatureChips
      v-model="vehicle.traits"
      name="vehicle.traits"
      :label="$t('stat.traits')"
      :hint="$t('d100-vehicle.traits-hint')"
      :suggestions="TRAIT_NAMES"
      :name-of="vehicleTraitName"
      @add="addTraits"
      @remove="vehicle.traits.splice($event, 1)"
    />

    <WeaponList v-model="creature.weapons" :blank="blankGun">
      <template #picker><ArmouryPicker v-model="creature" kind="weapon" /></template>
      <template #default="{ weapon, path, remove }">
        <WeaponEditor :model-value="weapon" :path="path" @remove="remove">
          <label class="field">
            {{ $t('d100-vehicle.mount') }}
            <select v-model="weapon.mount">
              <option :value="undefined">{{ $t('common.none') }}</option>
              <option v-for="id in MOUNTS" :key="id" :value="id">{{ $t(`vehicle-mount.${id}`) }}</option>
            </select>
          </label>
          <label class="field">
            {{ $t('d100-vehicle.fired-by') }}
            <select v-model="weapon.post">
              <option :value="undefined">
                {{ $t(weapon.mount === 'port' ? 'd100-vehicle.passengers' : 'd100-vehicle.any-crew') }}
              </option>
              <option v-for="post in [0, ...posts]" :key="post" :value="post">
                {{ $say(postName(vehicle, post)) }}
              </option>
            </select>
          </label>
        </WeaponEditor>
      </template>
    </WeaponList>
    <NotesField v-model="creature.notes" />
  </div>
</template>
