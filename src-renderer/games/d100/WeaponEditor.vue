<script setup lang="ts">
import { watch } from 'vue'
import { readMetres } from '@shared/bestiary/import/fields/values'
import { readRate, readReload } from '@shared/bestiary/import/fields/d100/weapon-values'
import { DAMAGE_TYPES, isMelee, WEAPON_CLASSES, type Weapon } from '@shared/rules/d100/creature'
import ParsedField from '../../editor/ParsedField.vue'
import CountField from '../../editor/CountField.vue'
import FormulaField from '../../editor/FormulaField.vue'
import WeaponEntry from '../WeaponEntry.vue'
import FeatureField from './FeatureField.vue'
import { rateText, reloadText } from './weapon-text'

const weapon = defineModel<Weapon>({ required: true })

const SINGLE_SHOT = { single: true, semi: 0, full: 0 }

watch(
  () => isMelee(weapon.value),
  (melee) => (weapon.value.addsStrength = melee),
)
</script>

<template>
  <WeaponEntry :model-value="weapon">
    <label class="field">
      {{ $t('editor.class') }}
      <select v-model="weapon.class">
        <option v-for="id in WEAPON_CLASSES" :key="id" :value="id">{{ $t(`class.${id}`) }}</option>
      </select>
    </label>
    <label class="field">
      {{ $t('column.damage') }}
      <FormulaField v-model="weapon.damage" class="wide" :hint="$t('editor.dice-hint')" />
    </label>
    <label class="field">
      {{ $t('editor.type') }}
      <select v-model="weapon.type">
        <option v-for="id in DAMAGE_TYPES" :key="id" :value="id">{{ $t(`type.${id}`) }}</option>
      </select>
    </label>
    <label class="field">
      {{ $t('column.penetration') }}
      <FormulaField
        class="narrow"
        :hint="$t('editor.dice-hint')"
        :model-value="weapon.penetration"
        @update:model-value="weapon.penetration = $event ?? '0'"
      />
    </label>
    <template #below>
      <div class="row fields">
        <template v-if="!isMelee(weapon)">
          <label class="field">
            {{ $t('column.range') }}
            <ParsedField
              class="narrow"
              :text="String(weapon.range ?? '')"
              :read="readMetres"
              :hint="$t('editor.number-hint')"
              @read="weapon.range = $event"
            />
          </label>
          <label class="field">
            {{ $t('column.clip') }}
            <CountField v-model="weapon.clip" />
          </label>
          <label class="field">
            {{ $t('column.rate') }}
            <ParsedField
              class="wide"
              :text="$say(rateText(weapon))"
              :read="readRate"
              :hint="$t('editor.rate-hint')"
              @read="weapon.rate = $event ?? SINGLE_SHOT"
            />
          </label>
          <label class="field">
            {{ $t('column.reload') }}
            <ParsedField
              class="wide"
              :text="$say(reloadText(weapon))"
              :read="readReload"
              :hint="$t('editor.reload-hint')"
              @read="weapon.reload = $event"
            />
          </label>
        </template>
        <label class="toggle"
          ><input v-model="weapon.addsStrength" type="checkbox" />{{ $t('editor.adds-strength') }}</label
        >
        <label class="toggle" :title="$t('explain.horde.specialist')"
          ><input v-model="weapon.specialist" type="checkbox" />{{ $t('editor.specialist') }}</label
        >
      </div>
      <FeatureField v-model="weapon.qualities" kind="quality" :label="$t('column.qualities')" />
    </template>
  </WeaponEntry>
</template>
