<script setup lang="ts">
import RuleLink from '../reference/RuleLink.vue'

export interface Token {
  text: string
  rule: string
  spent?: boolean
  /** A point to spend, rather than an action. */
  precious?: boolean
}

defineProps<{ tokens: Token[] }>()
</script>

<template>
  <span class="row tokens">
    <RuleLink
      v-for="({ text, rule, spent, precious }, index) in tokens"
      :key="index"
      :rule="rule"
      class="tag"
      :class="{ spent, warning: precious }"
    >
      {{ text }}
    </RuleLink>
  </span>
</template>

<style scoped>
.tokens {
  gap: 5px;
  white-space: nowrap;
}
.spent {
  border-style: dashed;
  text-decoration: line-through;
}
</style>
