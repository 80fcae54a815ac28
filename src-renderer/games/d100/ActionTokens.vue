<script setup lang="ts">
import { computed } from 'vue'
import { halvesLeft, reactionsLeft } from '@shared/rules/d100/economy'
import type { Fighter } from '@shared/rules/d100/game'
import { fateLeft, fateMax } from '@shared/rules/d100/wounds/fate'
import TokenRow, { type TokenChip } from '../TokenRow.vue'
import { useTranslation } from '../../core/translation'

const { fighter } = defineProps<{ fighter: Fighter }>()
const { $t } = useTranslation()

const tokens = computed((): TokenChip[] => [
  ...[1, 2].map((n) => ({ text: $t('token.half'), rule: 'd100.actions', spent: halvesLeft(fighter) < n })),
  { text: $t('split.reaction'), rule: 'd100.evasion', spent: reactionsLeft(fighter) === 0 },
  ...(fateMax(fighter) > 0
    ? [{ text: `${$t('stat.fate')} ${fateLeft(fighter)}`, rule: 'd100.fate', isPoint: true }]
    : []),
])
</script>

<template>
  <TokenRow :tokens="tokens" />
</template>
