<script setup lang="ts">
import type { Creature } from '@shared/rules/wng/creature'
import EditorEntry from '../../editor/EditorEntry.vue'
import CountField from '../../editor/CountField.vue'

defineProps<{ path: string }>()
const ability = defineModel<Creature['abilities'][number]>({ required: true })
</script>

<template>
  <EditorEntry v-model="ability.name" :path="path" :label="$t('wng-panel.ability')">
    <label class="field">
      {{ $t('wng-panel.ruin-cost') }}
      <CountField v-model="ability.ruin" :name="`${path}.ruin`" />
    </label>
    <template #below>
      <textarea v-model="ability.text" rows="2" :aria-label="$t('wng-panel.ability-text')" />
    </template>
  </EditorEntry>
</template>
