<script setup lang="ts">
import type { Creature } from '@shared/rules/wng/creature'
import EditorEntry from '../../editor/EditorEntry.vue'
import CountField from '../../editor/CountField.vue'

const ability = defineModel<Creature['abilities'][number]>({ required: true })
</script>

<template>
  <EditorEntry v-model="ability.name" :label="$t('wng-panel.ability')">
    <label class="field">
      {{ $t('wng-panel.ruin-cost') }}
      <CountField v-model="ability.ruin" />
    </label>
    <template #below>
      <textarea v-model="ability.text" rows="2" :aria-label="$t('wng-panel.ability-text')" />
    </template>
  </EditorEntry>
</template>
