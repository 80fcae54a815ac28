<script setup lang="ts">
import { readBoost, writeBoost, type Boost } from '@shared/rules/d100/abilities/names/profile-names'
import { isBlank } from '@shared/import/fields/values'
import {
  blankWeapon,
  CHARACTERISTICS,
  LOCATIONS,
  SIZES,
  type Characteristic,
  type Creature,
} from '@shared/rules/d100/creature'
import { isPower } from '@shared/rules/d100/psychic/power'
import type { GameOptions } from '@shared/rules/games'
import ArmouryPicker from '../../../armoury/ArmouryPicker.vue'
import IntegerField from '../../../editor/IntegerField.vue'
import ParsedField from '../../../editor/ParsedField.vue'
import CountField from '../../../editor/CountField.vue'
import NotesField from '../../../editor/NotesField.vue'
import WeaponList from '../../WeaponList.vue'
import VehicleEditor from '../vehicles/VehicleEditor.vue'
import FeatureFields from './FeatureFields.vue'
import SuitFields from './gear/SuitFields.vue'
import { optionsIn } from '../options'
import PowerEditor from './PowerEditor.vue'
import PowerPicker from './PowerPicker.vue'
import SkillField from './SkillField.vue'
import StartingWounds from './StartingWounds.vue'
import WeaponEditor from './WeaponEditor.vue'

defineProps<{ player?: boolean; options?: GameOptions }>()
const creature = defineModel<Creature>({ required: true })

const writeUnnatural = (boost: Boost | null): string => (boost ? writeBoost(boost) : '')

const readUnnatural = (text: string): Boost | null | undefined => (isBlank(text) ? null : readBoost(text))

function setUnnatural(key: Characteristic, boost: Boost | null): void {
  if (boost) creature.value.unnatural[key] = boost
  else Reflect.deleteProperty(creature.value.unnatural, key)
}
</script>

<template>
  <VehicleEditor v-if="creature.vehicle" v-model="creature" />
  <div v-else class="editor">
    <!-- Row by row, so that Tab goes through the nine values first. -->
    <div class="profile">
      <span class="field">{{ $t('editor.characteristics') }}</span>
      <div v-for="key in CHARACTERISTICS" :key="key" class="field centred">
        {{ $t(`short.${key}`) }}
        <IntegerField
          v-model="creature.characteristics[key]"
          :name="`characteristics.${key}`"
          :aria-label="$t(`characteristic.${key}`)"
        />
      </div>
      <span class="field">{{ $t('editor.unnatural') }}</span>
      <ParsedField
        v-for="key in CHARACTERISTICS"
        :key="key"
        class="narrow"
        :aria-label="$t('editor.unnatural-of', { what: $t(`characteristic.${key}`) })"
        :name="`unnatural.${key}`"
        :model-value="creature.unnatural[key] ?? null"
        :write="writeUnnatural"
        :read="readUnnatural"
        :hint="$t('editor.unnatural-hint')"
        @update:model-value="setUnnatural(key, $event)"
      />
    </div>

    <div class="row fields">
      <label class="field"
        >{{ $t('stat.wounds') }}<IntegerField v-model="creature.wounds" name="wounds"
      /></label>
      <label v-if="!player || creature.magnitude !== undefined" class="field">
        {{ $t('stat.magnitude') }}
        <CountField
          name="magnitude"
          :model-value="creature.magnitude ?? null"
          @update:model-value="creature.magnitude = $event ?? undefined"
        />
      </label>
      <StartingWounds v-model="creature.wounds" />
      <label class="field">{{ $t('stat.fate') }}<IntegerField v-model="creature.fate" name="fate" /></label>
      <label class="field"
        >{{ $t('block.psy-rating') }}<IntegerField v-model="creature.psyRating" name="psyRating"
      /></label>
      <label class="field"
        >{{ $t('editor.stride') }}<IntegerField v-model="creature.stride" name="stride"
      /></label>
      <label class="field">
        {{ $t('block.size') }}
        <select v-model="creature.size">
          <option v-for="size in SIZES" :key="size" :value="size">{{ $t(`size.${size}`) }}</option>
        </select>
      </label>
      <label class="toggle"
        ><input v-model="creature.leftHanded" type="checkbox" />{{ $t('editor.left-handed') }}</label
      >
    </div>

    <fieldset class="row fields">
      <legend class="caption">{{ $t('stat.armour') }}</legend>
      <label v-for="location in LOCATIONS" :key="location" class="field">
        {{ $t(`location.${location}`)
        }}<IntegerField v-model="creature.armour[location]" :name="`armour.${location}`" />
      </label>
      <label class="toggle">
        <input v-model="creature.primitiveArmour" type="checkbox" />{{ $t('editor.primitive-armour') }}
      </label>
      <ArmouryPicker v-model="creature" kind="armour" />
    </fieldset>
    <SuitFields :model-value="creature" />

    <SkillField v-model="creature" />
    <FeatureFields v-model="creature" />

    <WeaponList v-model="creature.weapons" :blank="blankWeapon">
      <template #picker><ArmouryPicker v-model="creature" kind="weapon" /></template>
      <template #default="{ weapon, path, remove }">
        <PowerEditor
          v-if="isPower(weapon)"
          :model-value="weapon"
          :options="optionsIn(options)"
          :path="path"
          @remove="remove"
        />
        <WeaponEditor v-else :model-value="weapon" :path="path" @remove="remove" />
      </template>
    </WeaponList>
    <PowerPicker v-model="creature" :options="optionsIn(options)" />
    <NotesField v-model="creature.notes" />
  </div>
</template>

<style scoped>
.profile {
  display: grid;
  grid-template-columns: max-content repeat(9, minmax(0, 52px));
  align-items: end;
  gap: 4px 6px;
}
.profile > span {
  line-height: 30px;
}
.editor .profile input {
  width: 100%;
  min-width: 0;
}
</style>
