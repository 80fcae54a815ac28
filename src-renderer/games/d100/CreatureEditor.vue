<script setup lang="ts">
import { computed } from 'vue'
import { readBoost } from '@shared/bestiary/import/fields/d100/trait-names'
import { d100Armoury } from '@shared/bestiary/starter'
import { blankWeapon, CHARACTERISTICS, LOCATIONS, SIZES, type Creature } from '@shared/rules/d100/creature'
import { usePreferences } from '../../app/preferences'
import NumberField from '../../ui/NumberField.vue'
import ParsedField from '../../editor/ParsedField.vue'
import ArmouryMenu from '../ArmouryMenu.vue'
import CountField from '../../editor/CountField.vue'
import WeaponList from '../WeaponList.vue'
import FeatureField from './FeatureField.vue'
import SkillField from './SkillField.vue'
import StartingWounds from './StartingWounds.vue'
import WeaponEditor from './WeaponEditor.vue'

type Unnatural = Creature['unnatural']['t']

defineProps<{ player?: boolean; options?: object }>()
const creature = defineModel<Creature>({ required: true })

const preferences = usePreferences()
const armoury = computed(() => d100Armoury(preferences.language))

const writeUnnatural = (form: Unnatural): string =>
  !form ? '' : 'times' in form ? `×${form.times}` : `+${form.plus}`

const readUnnatural = (text: string): Unnatural | null => (text === '' ? null : readBoost(text))

function setUnnatural(key: (typeof CHARACTERISTICS)[number], form: Unnatural | null): void {
  if (form) creature.value.unnatural[key] = form
  else Reflect.deleteProperty(creature.value.unnatural, key)
}
</script>

<template>
  <div class="editor">
    <!-- Row by row, so that Tab goes through the nine values first. -->
    <div class="profile">
      <span class="field">{{ $t('editor.characteristics') }}</span>
      <div v-for="key in CHARACTERISTICS" :key="key" class="field centred">
        {{ $t(`short.${key}`) }}
        <NumberField
          v-model="creature.characteristics[key]"
          :aria-label="$t(`characteristic.${key}`)"
          :min="0"
          :max="999"
        />
      </div>
      <span class="field">{{ $t('editor.unnatural') }}</span>
      <ParsedField
        v-for="key in CHARACTERISTICS"
        :key="key"
        class="narrow"
        :aria-label="$t('editor.unnatural-of', { what: $t(`characteristic.${key}`) })"
        :text="writeUnnatural(creature.unnatural[key])"
        :read="readUnnatural"
        :hint="$t('editor.unnatural-hint')"
        @read="setUnnatural(key, $event)"
      />
    </div>

    <div class="row fields">
      <label class="field"
        >{{ $t('stat.wounds') }}<NumberField v-model="creature.wounds" :min="0" :max="100000"
      /></label>
      <label v-if="!player" class="field">
        {{ $t('stat.magnitude') }}
        <CountField
          :model-value="creature.magnitude ?? null"
          @update:model-value="creature.magnitude = $event || undefined"
        />
      </label>
      <StartingWounds @rolled="creature.wounds = $event" />
      <label class="field"
        >{{ $t('stat.fate') }}<NumberField v-model="creature.fate" :min="0" :max="100"
      /></label>
      <label class="field"
        >{{ $t('block.psy-rating') }}<NumberField v-model="creature.psyRating" :min="0" :max="100"
      /></label>
      <label class="field"
        >{{ $t('editor.stride') }}<NumberField v-model="creature.stride" :min="-100" :max="100"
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
        }}<NumberField v-model="creature.armour[location]" :min="0" :max="999" />
      </label>
      <label class="toggle">
        <input v-model="creature.primitiveArmour" type="checkbox" />{{ $t('editor.primitive-armour') }}
      </label>
      <ArmouryMenu
        :label="$t('editor.pick-armour')"
        :stock="armoury.armour"
        @pick="({ armour, primitiveArmour }) => Object.assign(creature, { armour, primitiveArmour })"
      />
    </fieldset>

    <SkillField v-model="creature.skills" />
    <FeatureField v-model="creature.talents" kind="trait" :label="$t('block.talents')" />
    <FeatureField
      v-model="creature.traits"
      kind="trait"
      :label="$t('stat.traits')"
      :hint="$t('editor.traits-hint')"
    />

    <WeaponList
      v-slot="{ weapon, remove }"
      v-model="creature.weapons"
      :stock="armoury.weapons"
      :blank="blankWeapon"
    >
      <WeaponEditor :model-value="weapon" @remove="remove" />
    </WeaponList>
    <label class="field">{{ $t('encounter.notes') }}<textarea v-model="creature.notes" rows="2" /></label>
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
