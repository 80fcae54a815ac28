<script setup lang="ts">
import { computed, ref, useId } from 'vue'
import { asStored } from '@shared/bestiary/edits'
import type { Rule } from '@shared/rules/abilities/schema'
import { VOCABULARY } from '@shared/rules/d100/abilities/vocabulary'
import { DAMAGE_TYPES, type PowerFields, type Weapon } from '@shared/rules/d100/creature'
import type { Options } from '@shared/rules/d100/options'
import { sayPower } from '@shared/bestiary/power-wording/d100'
import { powerOf, statusOf, TAKES_EFFECT } from '@shared/rules/d100/psychic/power'
import AbilityVerdict from '../../../abilities/AbilityVerdict.vue'
import RuleList from '../../../abilities/sentence/RuleList.vue'
import EditorEntry from '../../../editor/EditorEntry.vue'
import PowerFigures from './PowerFigures.vue'
import QualityField from './QualityField.vue'

/** It opens on what Muster makes of the power. A field that is changed becomes the stat block's own. */
const { options } = defineProps<{ path: string; options: Options }>()
const weapon = defineModel<Weapon>({ required: true })

const SCOPE = { words: VOCABULARY, ability: {} }

const [isOpen, details] = [ref(false), useId()]
// A plain copy: the rules cache by identity, and a form changes its creature in place.
const power = computed(() => powerOf(asStored(weapon.value), options))
const verdict = computed(() => ({ status: statusOf(power.value, VOCABULARY), does: sayPower(power.value) }))

function change(fields: PowerFields): void {
  // A formula takes the place of the plain number, which would show again once the formula was cleared.
  const { type = weapon.value.type } = power.value
  if ('damage' in fields) Object.assign(weapon.value, { damage: null, type })
  if ('penetration' in fields) weapon.value.penetration = '0'
  if ('range' in fields) weapon.value.range = null
  weapon.value.power = { ...weapon.value.power, ...fields }
}

const type = computed({
  get: () => power.value.type ?? weapon.value.type,
  set(now) {
    if (weapon.value.damage === null) change({ damage: power.value.damage })
    weapon.value.type = now
  },
})

/** A new rule starts as what the power does at once. */
function setRules(rules: Rule[]): void {
  const isAdded = rules.length > power.value.rules.length
  change({ rules: isAdded ? rules.with(-1, { on: TAKES_EFFECT, do: [{ op: 'prompt' }] }) : rules })
}
</script>

<template>
  <EditorEntry v-model="weapon.name" :path="path" :label="$t('psy-editor.power')">
    <button
      type="button"
      class="button small"
      :aria-expanded="isOpen"
      :aria-controls="details"
      @click="isOpen = !isOpen"
    >
      {{ $t('psy-editor.figures') }}
    </button>
    <template #below>
      <AbilityVerdict :verdict="verdict" />
      <div v-show="isOpen" :id="details" class="details">
        <PowerFigures :power="power" :path="`${path}.power`" @change="change">
          <label v-if="power.damage" class="field">
            {{ $t('editor.type') }}
            <select v-model="type">
              <option v-for="id in DAMAGE_TYPES" :key="id" :value="id">{{ $t(`type.${id}`) }}</option>
            </select>
          </label>
        </PowerFigures>
        <QualityField :model-value="weapon" :path="path" />
        <p class="dim">{{ $t('psy-editor.rules-hint') }}</p>
        <RuleList
          :model-value="power.rules"
          :path="`${path}.power.rules`"
          :scope="SCOPE"
          @update:model-value="setRules"
        />
      </div>
      <textarea
        v-model="weapon.notes"
        rows="1"
        :aria-label="$t('psy-editor.text')"
        :placeholder="$t('psy-editor.text')"
      />
    </template>
  </EditorEntry>
</template>

<style scoped>
.details {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
}
</style>
