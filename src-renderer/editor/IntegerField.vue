<script setup lang="ts">
import { readInteger } from '@shared/import/fields/values'
import ParsedField from './ParsedField.vue'

// Not a number input, which would silently drop the `d` of `3d6` and cannot give back text that it refuses.
defineProps<{ name: string }>()
const value = defineModel<number>({ required: true })
</script>

<template>
  <ParsedField
    v-model="value"
    class="narrow"
    :name="name"
    :read="readInteger"
    :write="String"
    :hint="$t('form.integer-hint')"
    @keydown.up.prevent="value += 1"
    @keydown.down.prevent="value -= 1"
  />
</template>
