<script setup lang="ts">
import { readCount } from '@shared/import/fields/values'
import ParsedField from './ParsedField.vue'

const { read = readCount } = defineProps<{ name: string; read?: typeof readCount }>()
/** Null while the field is empty. */
const count = defineModel<number | null>({ required: true })
</script>

<template>
  <ParsedField
    v-model="count"
    class="narrow"
    :name="name"
    :read="read"
    :write="(value) => String(value ?? '')"
    :hint="$t('editor.number-hint')"
  />
</template>
