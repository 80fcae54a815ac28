<script setup lang="ts">
import { readCount } from '@shared/bestiary/import/fields/values'
import ParsedField from './ParsedField.vue'

/** Null while the field is empty. */
const count = defineModel<number | null>({ required: true })
</script>

<template>
  <ParsedField
    class="narrow"
    :text="String(count ?? '')"
    :read="readCount"
    :hint="$t('editor.number-hint')"
    @read="count = $event"
  />
</template>
