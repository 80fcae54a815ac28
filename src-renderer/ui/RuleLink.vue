<script setup lang="ts">
import { sayRuleName } from '@shared/rules/fight/step'
import { isRuleKey, useReference } from '../core/reference'

const { rule } = defineProps<{ rule?: string }>()
const reference = useReference()
</script>

<template>
  <a
    v-if="isRuleKey(rule)"
    :href="`#${rule}`"
    tabindex="-1"
    :title="$say(sayRuleName(rule))"
    @mousedown.prevent
    @click.prevent="reference.rule = rule"
    ><slot
  /></a>
  <span v-else><slot /></span>
</template>

<style scoped>
:where(a) {
  color: inherit;
  text-decoration: none;
  cursor: help;
}
a:hover {
  text-decoration: underline dotted;
  text-underline-offset: 3px;
}
</style>
