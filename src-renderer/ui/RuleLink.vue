<script setup lang="ts">
import { isRuleKey, useReference } from '../core/reference'

const { rule } = defineProps<{ rule?: string }>()
const reference = useReference()
</script>

<template>
  <a
    v-if="isRuleKey(rule)"
    :href="`#${rule}`"
    tabindex="-1"
    :title="$t(`rule.${rule}`)"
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
