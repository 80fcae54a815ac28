<script setup lang="ts">
import { readCount } from '@shared/bestiary/import/values'
import type { Creature } from '@shared/rules/wng/creature'
import EditorEntry from '../../ui/EditorEntry.vue'
import ParsedField from '../../ui/ParsedField.vue'

const ability = defineModel<Creature['abilities'][number]>({ required: true })
</script>

<template>
  <EditorEntry v-model="ability.name" :label="$t('wng-panel.ability')">
    <label class="field">
      {{ $t('wng-panel.ruin-cost') }}
      <ParsedField
        class="narrow"
        :text="String(ability.ruin ?? '')"
        :read="readCount"
        :hint="$t('editor.number-hint')"
        @read="ability.ruin = $event"
      />
    </label>
    <template #below>
      <textarea v-model="ability.text" rows="2" :aria-label="$t('wng-panel.ability-text')" />
    </template>
  </EditorEntry>
</template>
