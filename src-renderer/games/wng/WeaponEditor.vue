<script setup lang="ts">
import { computed, watch } from 'vue'
import { readInteger } from '@shared/bestiary/import/fields/values'
import { keysOf } from '@shared/lists'
import { say } from '@shared/locales/message'
import { NOISES } from '@shared/rules/wng/actions/stealth'
import { traitName } from '@shared/rules/wng/catalogue'
import { TRAITS } from '@shared/rules/wng/catalogue/weapon-traits'
import { WEAPON_KINDS, type Weapon } from '@shared/rules/wng/creature'
import { recogniseTrait } from '@shared/rules/wng/vocabulary'
import NumberField from '../../ui/NumberField.vue'
import ParsedField from '../../editor/ParsedField.vue'
import CountField from '../../editor/CountField.vue'
import FeatureChips from '../FeatureChips.vue'
import FormulaField from '../../editor/FormulaField.vue'
import WeaponEntry from '../WeaponEntry.vue'

const weapon = defineModel<Weapon>({ required: true })

const TRAIT_NAMES = keysOf(TRAITS).map((id) => say(`wng.trait.${id}`))
const USUAL_NOISE = { melee: NOISES.shout, ranged: NOISES.gunfire, grenade: NOISES.explosion, power: 0 }

const hasRange = computed(() => weapon.value.kind === 'ranged' || weapon.value.kind === 'grenade')
watch(
  () => weapon.value.kind,
  (kind) => {
    Object.assign(weapon.value, { addsStrength: kind === 'melee', noise: USUAL_NOISE[kind] })
    if (kind !== 'ranged') weapon.value.salvo = null
    if (!hasRange.value) weapon.value.range = null
  },
)

/** AP is printed as a negative number, and often typed without its minus. */
function readAp(text: string): number | undefined {
  const ap = text === '' ? 0 : readInteger(text)
  return ap === undefined ? undefined : 0 - Math.abs(ap)
}

/** Three bands, or one distance for a thrown weapon. */
function readRange(text: string): Weapon['range'] | undefined {
  if (text === '') return null
  const bands = text.split(/[/\s-]+/).map(readInteger)
  const [short, medium, long] = bands.length === 1 ? [0, bands[0], bands[0]] : bands
  const whole = bands.length <= 3 && short !== undefined && medium !== undefined && long !== undefined
  return whole && short <= medium && medium <= long ? [short, medium, long] : undefined
}
</script>

<template>
  <WeaponEntry :model-value="weapon">
    <label class="field">
      {{ $t('editor.class') }}
      <select v-model="weapon.kind">
        <option v-for="kind in WEAPON_KINDS" :key="kind" :value="kind">{{ $t(`wng-kind.${kind}`) }}</option>
      </select>
    </label>
    <label class="field">
      {{ $t('column.damage') }}
      <CountField v-model="weapon.damage" />
    </label>
    <label class="field">
      {{ $t('wng.ed') }}
      <FormulaField
        class="narrow"
        :hint="$t('editor.number-hint')"
        :model-value="weapon.ed"
        @update:model-value="weapon.ed = $event ?? '0'"
      />
    </label>
    <label class="field">
      {{ $t('wng.ap') }}
      <ParsedField
        class="narrow"
        :text="String(weapon.ap)"
        :read="readAp"
        :hint="$t('editor.number-hint')"
        @read="weapon.ap = $event"
      />
    </label>
    <template #below>
      <div class="row fields">
        <label v-if="hasRange" class="field">
          {{ $t('column.range') }}
          <ParsedField
            class="wide"
            :text="weapon.range?.join('/') ?? ''"
            :read="readRange"
            :hint="$t('wng-panel.range-hint')"
            @read="weapon.range = $event"
          />
        </label>
        <label v-if="weapon.kind === 'ranged'" class="field">
          {{ $t('wng-panel.salvo-field') }}
          <CountField v-model="weapon.salvo" />
        </label>
        <label v-if="weapon.kind === 'grenade'" class="field">
          {{ $t('wng-panel.carried') }}<NumberField v-model="weapon.carried" :min="0" :max="99" />
        </label>
        <label v-if="weapon.kind === 'power'" class="field"
          >{{ $t('wng.dn') }}<NumberField v-model="weapon.dn" :min="0" :max="99"
        /></label>
        <label class="field">
          {{ $t('wng.noise-made') }}
          <select v-model="weapon.noise">
            <option :value="0">{{ $t('common.none') }}</option>
            <option v-for="(noise, id) in NOISES" :key="id" :value="noise">
              {{ $t(`wng.noise.${id}`) }}
            </option>
          </select>
        </label>
        <label class="toggle"
          ><input v-model="weapon.addsStrength" type="checkbox" />{{ $t('wng-panel.adds-strength') }}</label
        >
      </div>
      <FeatureChips
        v-model="weapon.traits"
        :label="$t('wng-panel.traits')"
        :hint="$t('wng-panel.traits-hint')"
        :suggestions="TRAIT_NAMES"
        :name-of="traitName"
        :recognise="recogniseTrait"
      />
    </template>
  </WeaponEntry>
</template>
