<script setup lang="ts">
import { computed } from 'vue'
import { fieldTrait } from '@shared/import/fields/d100/gear/worn'
import { clamp } from '@shared/lists'
import { FIELD_KEYS, OVERLOADS } from '@shared/rules/d100/abilities/names/field-text'
import type { Creature } from '@shared/rules/d100/creature'
import type { AbilityKey } from '@shared/rules/fight/step'
import IntegerField from '../../../../editor/IntegerField.vue'
import { forceFieldOf, usualRating } from './force-field'

/** A field is one of the creature's traits, which these fields write. */
const creature = defineModel<Creature>({ required: true })
const field = computed(() => forceFieldOf(creature.value))

function write(key: AbilityKey, rating: number, overload: number): void {
  const { traits } = creature.value
  const named = fieldTrait(key, clamp(rating, 1, 100), clamp(overload, 0, 99))
  const old = field.value?.trait
  if (old)
    traits[traits.indexOf(old)] = {
      ...named,
      ...(old.text && key === field.value?.key && { text: old.text }),
    }
  else traits.push(named)
}

const kind = computed({
  get: () => field.value?.key ?? '',
  set(key) {
    if (key) write(key, usualRating(key), field.value?.overload ?? OVERLOADS.common)
    else creature.value.traits = creature.value.traits.filter((each) => each !== field.value?.trait)
  },
})
</script>

<template>
  <div class="row fields">
    <label class="field">
      {{ $t('trait.force-field') }}
      <select v-model="kind">
        <option value="">{{ $t('common.none') }}</option>
        <option v-for="key in FIELD_KEYS" :key="key" :value="key">{{ $t(key) }}</option>
      </select>
    </label>
    <template v-if="field">
      <label class="field">
        {{ $t('gear.rating') }}
        <IntegerField
          name="field.rating"
          :model-value="field.rating"
          @update:model-value="write(field.key, $event, field.overload)"
        />
      </label>
      <label class="field">
        {{ $t('field.overload') }}
        <IntegerField
          name="field.overload"
          :model-value="field.overload"
          @update:model-value="write(field.key, field.rating, $event)"
        />
      </label>
      <small class="dim">{{ $t('gear.overload-hint') }}</small>
    </template>
  </div>
</template>
