<script setup lang="ts">
import { halvesLeft, reactionsLeft } from '@shared/rules/d100/economy'
import type { Fighter } from '@shared/rules/d100/game'
import { fateLeft, fateMax, fateName } from '@shared/rules/d100/wounds/fate'
import RuleLink from '../../reference/RuleLink.vue'

defineProps<{ figure: Fighter }>()
</script>

<template>
  <span class="row tokens">
    <RuleLink
      v-for="n in 2"
      :key="n"
      rule="d100.actions"
      class="tag"
      :class="{ spent: halvesLeft(figure) < n }"
    >
      {{ $t('token.half') }}
    </RuleLink>
    <RuleLink rule="d100.evasion" class="tag" :class="{ spent: reactionsLeft(figure) === 0 }">
      {{ $t('split.reaction') }}
    </RuleLink>
    <RuleLink v-if="fateMax(figure) > 0" rule="d100.fate" class="tag warning">
      {{ $say(fateName(figure)) }} {{ fateLeft(figure) }}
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
