<script setup lang="ts">
import { watch } from 'vue'
import { readCount, readFormula, readMetres } from '@shared/bestiary/import/values'
import { readRate, readReload } from '@shared/bestiary/import/d100/weapon-values'
import { formula, sayFormula } from '@shared/rules/dice/formula'
import { DAMAGE_TYPES, isMelee, WEAPON_CLASSES, type Weapon } from '@shared/rules/d100/creature'
import EditorEntry from '../../ui/EditorEntry.vue'
import ParsedField from '../../ui/ParsedField.vue'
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
  <EditorEntry v-model="weapon.name" :label="$t('column.weapon')">
    <label class="field">
      {{ $t('editor.class') }}
      <select v-model="weapon.class">
        <option v-for="id in WEAPON_CLASSES" :key="id" :value="id">{{ $t(`class.${id}`) }}</option>
      </select>
    </label>
    <label class="field">
      {{ $t('column.damage') }}
      <ParsedField
        class="wide"
        :text="weapon.damage === null ? '' : $say(sayFormula(formula(weapon.damage)))"
        :read="readFormula"
        :hint="$t('editor.dice-hint')"
        @read="weapon.damage = $event"
      />
    </label>
    <label class="field">
      {{ $t('editor.type') }}
      <select v-model="weapon.type">
        <option v-for="id in DAMAGE_TYPES" :key="id" :value="id">{{ $t(`type.${id}`) }}</option>
      </select>
    </label>
    <label class="field">
      {{ $t('column.penetration') }}
      <ParsedField
        class="narrow"
        :text="$say(sayFormula(formula(weapon.penetration)))"
        :read="readFormula"
        :hint="$t('editor.dice-hint')"
        @read="weapon.penetration = $event ?? '0'"
      />
    </label>
    <template #below>
      <div class="row fields">
        <template v-if="!isMelee(weapon)">
          <label v-for="key in ['range', 'clip'] as const" :key="key" class="field">
            {{ $t(`column.${key}`) }}
            <ParsedField
              class="narrow"
              :text="String(weapon[key] ?? '')"
              :read="key === 'range' ? readMetres : readCount"
              :hint="$t('editor.number-hint')"
              @read="weapon[key] = $event"
            />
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
      <textarea
        v-model="weapon.notes"
        rows="1"
        :aria-label="$t('editor.weapon-notes')"
        :placeholder="$t('editor.weapon-notes')"
      />
    </template>
  </EditorEntry>
</template>
