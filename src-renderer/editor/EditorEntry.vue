<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import NameField from './NameField.vue'

/** A named thing in a creature's editor, such as a weapon. */
defineProps<{ label: string; path: string }>()
const name = defineModel<string>({ required: true })
const emit = defineEmits<{ remove: [] }>()
</script>

<template>
  <fieldset class="entry" :aria-label="label">
    <div class="row fields">
      <label class="field grow">{{ label }}<NameField v-model="name" :name="`${path}.name`" /></label>
      <slot />
      <button type="button" class="icon" :title="$t('common.delete', { name })" @click="emit('remove')">
        <Trash2 :size="16" />
      </button>
    </div>
    <slot name="below" />
  </fieldset>
</template>

<style scoped>
label {
  min-width: 140px;
}
</style>
