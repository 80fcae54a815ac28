<script setup lang="ts">
import { computed } from 'vue'
import { readMetres } from '@shared/import/fields/values'
import { readRate, readReload } from '@shared/import/fields/d100/weapon-values'
import { DAMAGE_TYPES, isMelee, WEAPON_CLASSES, type Weapon } from '@shared/rules/d100/creature'
import ParsedField from '../../../editor/ParsedField.vue'
import CountField from '../../../editor/CountField.vue'
import FormulaField from '../../../editor/FormulaField.vue'
import WeaponEntry from '../../WeaponEntry.vue'
import WeaponGear from './gear/WeaponGear.vue'
import QualityField from './QualityField.vue'
import { rateText, reloadText } from '../weapon-text'

defineProps<{ path: string }>()
const weapon = defineModel<Weapon>({ required: true })

/** A power has an editor of its own. */
const CLASSES = WEAPON_CLASSES.filter((id) => id !== 'psychic')
const SINGLE_SHOT = { single: true, semi: 0, full: 0 }

/** A melee weapon has no fields for shooting, so it must not keep their values. */
const weaponClass = computed({
  get: () => weapon.value.class,
  set(now) {
    const was = isMelee(weapon.value)
    weapon.value.class = now
    if (was === isMelee(weapon.value)) return
    weapon.value.addsStrength = !was
    if (!was) Object.assign(weapon.value, { range: null, rate: { ...SINGLE_SHOT }, clip: null, reload: null })
  },
})

function readShots(text: string): Weapon['rate'] | undefined {
  const rate = readRate(text)
  return rate === null ? { ...SINGLE_SHOT } : rate
}
</script>

<template>
  <WeaponEntry :model-value="weapon" :path="path">
    <label class="field">
      {{ $t('editor.class') }}
      <select v-model="weaponClass">
        <option v-for="id in CLASSES" :key="id" :value="id">{{ $t(`class.${id}`) }}</option>
      </select>
    </label>
    <label class="field">
      {{ $t('column.damage') }}
      <FormulaField v-model="weapon.damage" class="wide" :name="`${path}.damage`" :empty="null" />
    </label>
    <label class="field">
      {{ $t('editor.type') }}
      <select v-model="weapon.type">
        <option v-for="id in DAMAGE_TYPES" :key="id" :value="id">{{ $t(`type.${id}`) }}</option>
      </select>
    </label>
    <label class="field">
      {{ $t('column.penetration') }}
      <FormulaField v-model="weapon.penetration" class="narrow" :name="`${path}.penetration`" empty="0" />
    </label>
    <template #below>
      <div class="row fields">
        <template v-if="!isMelee(weapon)">
          <label class="field">
            {{ $t('column.range') }}
            <CountField v-model="weapon.range" :name="`${path}.range`" :read="readMetres" />
          </label>
          <label class="field">
            {{ $t('column.clip') }}
            <CountField v-model="weapon.clip" :name="`${path}.clip`" />
          </label>
          <label class="field">
            {{ $t('column.rate') }}
            <ParsedField
              v-model="weapon.rate"
              class="wide"
              :name="`${path}.rate`"
              :read="readShots"
              :write="(rate) => $say(rateText({ ...weapon, rate }))"
              :hint="$t('editor.rate-hint')"
            />
          </label>
          <label class="field">
            {{ $t('column.reload') }}
            <ParsedField
              v-model="weapon.reload"
              class="wide"
              :name="`${path}.reload`"
              :write="(reload) => $say(reloadText({ ...weapon, reload }))"
              :read="readReload"
              :hint="$t('editor.reload-hint')"
            />
          </label>
        </template>
        <label class="toggle"
          ><input v-model="weapon.addsStrength" type="checkbox" />{{ $t('editor.adds-strength') }}</label
        >
        <!-- A vehicle's weapon has its mount here, and no use for a horde's specialist. -->
        <slot>
          <label class="toggle" :title="$t('explain.horde.specialist')"
            ><input v-model="weapon.specialist" type="checkbox" />{{ $t('editor.specialist') }}</label
          >
        </slot>
      </div>
      <QualityField :model-value="weapon" :path="path" />
      <WeaponGear :model-value="weapon" :path="path" />
    </template>
  </WeaponEntry>
</template>
