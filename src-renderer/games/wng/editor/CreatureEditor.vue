<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { readKeywords } from '@shared/import/fields/wng/words'
import { keysOf } from '@shared/lists'
import type { GameOptions } from '@shared/rules/games'
import {
  ATTRIBUTES,
  blankWeapon,
  SIZES,
  SKILLS,
  type Attribute,
  type Creature,
} from '@shared/rules/wng/creature'
import { faithTalentsOf } from '@shared/rules/wng/soul/faith'
import { convictionOf } from '@shared/rules/wng/values'
import LibraryMenu from '../../../abilities/LibraryMenu.vue'
import ArmouryPicker from '../../../armoury/ArmouryPicker.vue'
import ChipField from '../../../editor/ChipField.vue'
import { useForm } from '../../../editor/form'
import IntegerField from '../../../editor/IntegerField.vue'
import CountField from '../../../editor/CountField.vue'
import NotesField from '../../../editor/NotesField.vue'
import WeaponList from '../../WeaponList.vue'
import AbilityEditor from './AbilityEditor.vue'
import DerivedFields from './DerivedFields.vue'
import PowerMenu from './PowerMenu.vue'
import SkillFields from './SkillFields.vue'
import ThreatFields from './ThreatFields.vue'
import { tierIn } from '../tier'
import VehicleFields from '../vehicles/VehicleFields.vue'
import WeaponEditor from './WeaponEditor.vue'

const { player } = defineProps<{ player?: boolean; options?: GameOptions }>()
const creature = defineModel<Creature>({ required: true })

const form = useForm()

/** Resilience includes the Armour Rating, so it changes by the same amount. */
function setArmour(armour: number): void {
  const resilience = creature.value.resilience - creature.value.armour + armour
  Object.assign(creature.value, { armour, resilience })
}

/** A threat's skills are shown as pools (attribute + rating). Adjust the ratings, so that the pools stay as typed. */
function setAttribute(attribute: Attribute, value: number): void {
  const { attributes, skills } = creature.value
  for (const skill of player ? [] : keysOf(skills)) {
    if (SKILLS[skill] === attribute) skills[skill] = (skills[skill] ?? 0) + attributes[attribute] - value
  }
  attributes[attribute] = value
}
</script>

<template>
  <div class="editor">
    <VehicleFields v-if="creature.vehicle" v-model="creature" v-model:vehicle="creature.vehicle" />
    <template v-else>
      <div class="row fields">
        <label v-for="key in ATTRIBUTES" :key="key" class="field centred">
          {{ $t(`wng.attribute.${key}`)
          }}<IntegerField
            :name="`attributes.${key}`"
            :model-value="creature.attributes[key]"
            @update:model-value="setAttribute(key, $event)"
          />
        </label>
      </div>
      <div class="row fields">
        <label class="field"
          >{{ $t('wng-panel.armour')
          }}<IntegerField name="armour" :model-value="creature.armour" @update:model-value="setArmour"
        /></label>
        <label v-for="key in ['speed', 'rank', 'arms'] as const" :key="key" class="field">
          {{ $t(`wng-panel.${key}`) }}<IntegerField v-model="creature[key]" :name="key" />
        </label>
        <label class="field">
          {{ $t('wng-panel.flight') }}
          <CountField v-model="creature.flight" name="flight" />
        </label>
        <label class="field">
          {{ $t('wng-test.conviction') }}
          <CountField
            name="conviction"
            :model-value="creature.conviction ?? null"
            :placeholder="String(convictionOf({ ...creature, conviction: undefined }))"
            @update:model-value="creature.conviction = $event ?? undefined"
          />
        </label>
        <label class="field">
          {{ $t('wng-soul.faith') }}
          <CountField
            name="faith"
            :model-value="creature.faith ?? null"
            :placeholder="String(faithTalentsOf(creature))"
            @update:model-value="creature.faith = $event ?? undefined"
          />
        </label>
        <label class="field">
          {{ $t('block.size') }}
          <select v-model="creature.size">
            <option v-for="size in SIZES" :key="size" :value="size">{{ $t(`wng.size.${size}`) }}</option>
          </select>
        </label>
        <label v-if="creature.size === 'tiny' || creature.size === 'small'" class="toggle">
          <input v-model="creature.sizeInDefence" type="checkbox" />{{ $t('wng-panel.size-in-defence') }}
        </label>
        <label class="toggle"
          ><input v-model="creature.invulnerable" type="checkbox" />{{ $t('wng-panel.invulnerable') }}</label
        >
        <ArmouryPicker v-model="creature" kind="armour" />
      </div>
      <DerivedFields v-model="creature" :tier="tierIn(options)" />
      <ThreatFields v-model="creature" :player="player" />
      <SkillFields v-model="creature" :as-pools="!player" />
    </template>
    <ChipField
      name="keywords"
      :label="$t('wng-panel.keywords')"
      :hint="$t('wng-panel.keywords-hint')"
      :chips="creature.keywords.map((text) => ({ text, known: false }))"
      :suggestions="[]"
      @add="creature.keywords.push(...readKeywords($event))"
      @remove="creature.keywords.splice($event, 1)"
    />
    <WeaponList v-model="creature.weapons" :blank="blankWeapon">
      <template #picker><ArmouryPicker v-model="creature" kind="weapon" /></template>
      <template #default="{ weapon, path, remove }">
        <WeaponEditor
          :model-value="weapon"
          :path="path"
          :strength="creature.attributes.strength"
          :mounted="creature.vehicle !== undefined"
          @remove="remove"
        />
      </template>
    </WeaponList>
    <PowerMenu v-if="!creature.vehicle" v-model="creature" />
    <div class="row wrap">
      <h3 class="caption">{{ $t('editor.abilities') }}</h3>
      <button
        type="button"
        class="button small"
        @click="creature.abilities.push({ name: '', text: '', ruin: null })"
      >
        <Plus :size="14" />{{ $t('wng-panel.add-ability') }}
      </button>
      <ArmouryPicker v-if="!creature.vehicle" v-model="creature" kind="talent" />
      <LibraryMenu
        @pick="({ name, text = '', kind }) => creature.abilities.push({ name, text, kind, ruin: null })"
      />
    </div>
    <AbilityEditor
      v-for="(ability, index) in creature.abilities"
      :key="`${index}/${creature.abilities.length}`"
      :model-value="ability"
      :path="`abilities.${index}`"
      @remove="form.removeEntry('abilities', creature.abilities, index)"
    />
    <NotesField v-model="creature.notes" />
  </div>
</template>
