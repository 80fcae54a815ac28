<script setup lang="ts" generic="Empty extends string | null">
import { readFormula } from '@shared/import/fields/values'
import { formula, sayFormula } from '@shared/rules/dice/formula'
import ParsedField from './ParsedField.vue'

/** `empty` is what an empty field stands for. */
const { empty } = defineProps<{ name: string; empty: Empty }>()
const dice = defineModel<string | Empty>({ required: true })

function read(text: string): string | Empty | undefined {
  const value = readFormula(text)
  return value === null ? empty : value
}
</script>

<template>
  <ParsedField
    v-model="dice"
    :name="name"
    :read="read"
    :write="(value) => (value === null ? '' : $say(sayFormula(formula(value))))"
    :hint="$t('editor.dice-hint')"
  />
</template>
