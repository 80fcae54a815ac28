<script setup lang="ts">
import { ref, watch } from 'vue'
import { keysOf } from '@shared/lists'
import { seededFace } from '@shared/rules/dice/seeded'
import { HOME_WORLDS, STARTING_WOUNDS_DIE, startingWounds } from '@shared/rules/d100/wounds/starting-wounds'
import { newId } from '../../ids'
import NumberField from '../../ui/NumberField.vue'

const emit = defineEmits<{ rolled: [wounds: number] }>()

const world = ref<keyof typeof HOME_WORLDS | ''>('')
const face = ref(seededFace(newId(), 'wounds', STARTING_WOUNDS_DIE))
watch([world, face], () => world.value && emit('rolled', startingWounds(world.value, face.value)))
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
    <NumberField v-model="face" :min="1" :max="STARTING_WOUNDS_DIE" />
  </label>
</template>
