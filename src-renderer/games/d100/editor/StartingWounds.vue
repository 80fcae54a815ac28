<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { readInteger } from '@shared/import/fields/values'
import { keysOf } from '@shared/lists'
import { seededFace } from '@shared/rules/dice/seeded'
import { HOME_WORLDS, STARTING_WOUNDS_DIE, startingWounds } from '@shared/rules/d100/wounds/starting-wounds'
import ParsedField from '../../../editor/ParsedField.vue'
import { newId } from '../../../core/ids'

const wounds = defineModel<number>({ required: true })

const world = ref<keyof typeof HOME_WORLDS | ''>('')
const face = ref(seededFace(newId(), 'wounds', STARTING_WOUNDS_DIE))
const rolled = computed(() => (world.value ? startingWounds(world.value, face.value) : undefined))

watch(rolled, (now) => now !== undefined && (wounds.value = now))
// Wounds that are typed over or undone no longer come from this roll.
watch(wounds, (now) => now !== rolled.value && (world.value = ''))

function readFace(text: string): number | undefined {
  const number = readInteger(text) ?? 0
  return number >= 1 && number <= STARTING_WOUNDS_DIE ? number : undefined
}
</script>

<template>
  <label class="field">
    {{ $t('editor.home-world') }}
    <select v-model="world">
      <option value="">–</option>
      <option v-for="id in keysOf(HOME_WORLDS)" :key="id" :value="id">
        {{ $t(`home-world.${id}`) }} +{{ HOME_WORLDS[id] }}
      </option>
    </select>
  </label>
  <label v-if="world" class="field">
    {{ $t('dice.die', { sides: STARTING_WOUNDS_DIE }) }}
    <ParsedField
      v-model="face"
      class="narrow"
      name="wounds.die"
      :read="readFace"
      :write="String"
      :hint="$t('form.die-hint', { sides: STARTING_WOUNDS_DIE })"
    />
  </label>
</template>
