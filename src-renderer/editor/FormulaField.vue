<script setup lang="ts">
import { readFormula } from '@shared/bestiary/import/fields/values'
import { formula, sayFormula } from '@shared/rules/dice/formula'
import ParsedField from './ParsedField.vue'

defineProps<{ hint: string }>()
/** Null while the field is empty. */
const dice = defineModel<string | null>({ required: true })
</script>

<template>
  <ParsedField
    :text="dice === null ? '' : $say(sayFormula(formula(dice)))"
    :read="readFormula"
    :hint="hint"
    @read="dice = $event"
  />
</template>
