<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { wngArmoury, type WngArmoury } from '@shared/bestiary/starter'
import type { GameOptions } from '@shared/rules/games'
import { ATTRIBUTES, blankWeapon, SIZES, type Creature } from '@shared/rules/wng/creature'
import { usePreferences } from '../../app/preferences'
import ChipField from '../../editor/ChipField.vue'
import NumberField from '../../ui/NumberField.vue'
import ArmouryMenu from '../ArmouryMenu.vue'
import CountField from '../../editor/CountField.vue'
import WeaponList from '../WeaponList.vue'
import AbilityEditor from './AbilityEditor.vue'
import DerivedFields from './DerivedFields.vue'
import SkillFields from './SkillFields.vue'
import ThreatFields from './ThreatFields.vue'
import { tierIn } from './tier'
import WeaponEditor from './WeaponEditor.vue'

defineProps<{ player?: boolean; options?: GameOptions }>()
const creature = defineModel<Creature>({ required: true })

const MOST = { armour: 99, speed: 999, rank: 9, arms: 99 }

const preferences = usePreferences()
const armoury = computed(() => wngArmoury(preferences.language))

/** A printed Resilience holds the armour that is taken off. */
function wear({ armour, invulnerable }: WngArmoury['armour'][number]): void {
  const resilience = Math.max(0, creature.value.resilience - creature.value.armour) + armour
  Object.assign(creature.value, { armour, invulnerable, resilience })
}
</script>

<template>
  <div class="editor">
    <div class="row fields">
      <label v-for="key in ATTRIBUTES" :key="key" class="field centred">
        {{ $t(`wng.attribute.${key}`) }}<NumberField v-model="creature.attributes[key]" :min="0" :max="99" />
      </label>
    </div>
    <div class="row fields">
      <label v-for="(most, key) in MOST" :key="key" class="field">
        {{ $t(`wng-panel.${key}`) }}<NumberField v-model="creature[key]" :min="0" :max="most" />
      </label>
      <label class="field">
        {{ $t('wng-panel.flight') }}
        <CountField v-model="creature.flight" />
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
      <ArmouryMenu :label="$t('editor.pick-armour')" :stock="armoury.armour" @pick="wear" />
    </div>
    <DerivedFields v-model="creature" :tier="tierIn(options)" />
    <ThreatFields v-model="creature" :player="player" />
    <SkillFields v-model="creature" :as-pools="!player" />
    <ChipField
      :label="$t('wng-panel.keywords')"
      :hint="$t('wng-panel.keywords-hint')"
      :chips="creature.keywords.map((text) => ({ text, known: false }))"
      :suggestions="[]"
      @add="creature.keywords.push($event)"
      @remove="creature.keywords.splice($event, 1)"
    />
    <WeaponList
      v-slot="{ weapon, remove }"
      v-model="creature.weapons"
      :stock="armoury.weapons"
      :blank="blankWeapon"
    >
      <WeaponEditor :model-value="weapon" @remove="remove" />
    </WeaponList>
    <div class="row">
      <h3 class="caption">{{ $t('editor.abilities') }}</h3>
      <button
        type="button"
        class="button small"
        @click="creature.abilities.push({ name: '', text: '', ruin: null })"
      >
        <Plus :size="14" />{{ $t('wng-panel.add-ability') }}
      </button>
    </div>
    <AbilityEditor
      v-for="(ability, index) in creature.abilities"
      :key="`${index}/${creature.abilities.length}`"
      :model-value="ability"
      @remove="creature.abilities.splice(index, 1)"
    />
    <label class="field">{{ $t('encounter.notes') }}<textarea v-model="creature.notes" rows="2" /></label>
  </div>
</template>
