<script setup lang="ts">
import DeleteButton from '../ui/DeleteButton.vue'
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
      <DeleteButton :name="name" @click="emit('remove')" />
    </div>
    <slot name="below" />
  </fieldset>
</template>

<style scoped>
label {
  min-width: 140px;
}
</style>
