<script setup lang="ts">
import { computed } from 'vue'
import { readTraitList } from '@shared/import/fields/wng/traits'
import { readAp, readRange } from '@shared/import/fields/wng/weapon-values'
import { keysOf } from '@shared/lists'
import { say } from '@shared/locales/message'
import { NOISES } from '@shared/rules/wng/actions/stealth'
import { traitName } from '@shared/rules/wng/catalogue'
import { TRAITS } from '@shared/rules/wng/catalogue/weapon-traits'
import { WEAPON_KINDS, type Weapon } from '@shared/rules/wng/creature'
import { listedAs, plainRules } from '@shared/rules/wng/psychic/library'
import IntegerField from '../../../editor/IntegerField.vue'
import ParsedField from '../../../editor/ParsedField.vue'
import CountField from '../../../editor/CountField.vue'
import FeatureChips from '../../FeatureChips.vue'
import FormulaField from '../../../editor/FormulaField.vue'
import WeaponEntry from '../../WeaponEntry.vue'
import ListedPower from './ListedPower.vue'
import PowerFields from './PowerFields.vue'

/** `mounted` is for a vehicle's weapon. */
const { mounted } = defineProps<{ path: string; strength: number; mounted?: boolean }>()
const weapon = defineModel<Weapon>({ required: true })

const TRAIT_NAMES = keysOf(TRAITS).map((id) => say(`wng.trait.${id}`))
const USUAL_NOISE = { melee: NOISES.shout, ranged: NOISES.gunfire, grenade: NOISES.explosion, power: 0 }

const kinds = computed(() => WEAPON_KINDS.filter((id) => !mounted || id !== 'power'))
const hasRange = computed(() => weapon.value.kind !== 'melee')
const isListed = computed(() => listedAs(weapon.value) !== undefined)
const power = computed({
  get: () => weapon.value.power ?? plainRules(),
  set: (rules) => (weapon.value.power = rules),
})
const kind = computed({
  get: () => weapon.value.kind,
  set(kind) {
    Object.assign(weapon.value, {
      kind,
      addsStrength: kind === 'melee' && !mounted,
      noise: USUAL_NOISE[kind],
    })
    if (kind !== 'ranged') weapon.value.salvo = null
    if (kind !== 'power') delete weapon.value.power
    if (!hasRange.value) weapon.value.range = null
  },
})

function writeRange(range: Weapon['range']): string {
  if (!range) return ''
  const [short, medium, long] = range
  return short === 0 && medium === long ? String(long) : range.join('/')
}
</script>

<template>
  <WeaponEntry :model-value="weapon" :path="path">
    <label class="field">
      {{ $t('editor.class') }}
      <select v-model="kind">
        <option v-for="id in kinds" :key="id" :value="id">{{ $t(`wng-kind.${id}`) }}</option>
      </select>
    </label>
    <template v-if="!isListed">
      <label class="field">
        {{ $t('column.damage') }}
        <CountField v-model="weapon.damage" :name="`${path}.damage`" />
      </label>
      <label class="field">
        {{ $t('wng.ed') }}
        <FormulaField v-model="weapon.ed" class="narrow" :name="`${path}.ed`" empty="0" />
      </label>
      <label class="field">
        {{ $t('wng.ap') }}
        <ParsedField
          v-model="weapon.ap"
          class="narrow"
          :name="`${path}.ap`"
          :write="String"
          :read="readAp"
          :hint="$t('editor.number-hint')"
        />
      </label>
    </template>
    <template v-if="isListed" #below><ListedPower :model-value="weapon" /></template>
    <template v-else #below>
      <div class="row fields">
        <label v-if="hasRange" class="field">
          {{ $t('column.range') }}
          <ParsedField
            v-model="weapon.range"
            class="wide"
            :name="`${path}.range`"
            :read="(text) => readRange(text, strength)"
            :write="writeRange"
            :hint="$t('wng-panel.range-hint')"
          />
        </label>
        <label v-if="weapon.kind === 'ranged'" class="field">
          {{ $t('wng-panel.salvo-field') }}
          <CountField v-model="weapon.salvo" :name="`${path}.salvo`" />
        </label>
        <label v-if="weapon.kind === 'grenade'" class="field">
          {{ $t('wng-panel.carried') }}<IntegerField v-model="weapon.carried" :name="`${path}.carried`" />
        </label>
        <label v-if="weapon.kind === 'power' && power.dnFrom === 'fixed'" class="field"
          >{{ $t('wng.dn') }}<IntegerField v-model="weapon.dn" :name="`${path}.dn`"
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
        <template v-if="mounted">
          <label v-for="key in ['twin', 'port'] as const" :key="key" class="toggle">
            <input v-model="weapon[key]" type="checkbox" />{{ $t(`wng-vehicle.${key}`) }}
          </label>
        </template>
        <label v-else class="toggle"
          ><input v-model="weapon.addsStrength" type="checkbox" />{{ $t('wng-panel.adds-strength') }}</label
        >
      </div>
      <PowerFields v-if="weapon.kind === 'power'" v-model="power" :path="`${path}.power`" />
      <FeatureChips
        v-model="weapon.traits"
        :name="`${path}.traits`"
        :label="$t('wng-panel.traits')"
        :hint="$t('wng-panel.traits-hint')"
        :suggestions="TRAIT_NAMES"
        :name-of="traitName"
        @add="(text, note) => weapon.traits.push(...readTraitList(weapon.name, text, note))"
        @remove="weapon.traits.splice($event, 1)"
      />
    </template>
  </WeaponEntry>
</template>
