<script setup lang="ts">
import { computed } from 'vue'
import { FULL_ROUND, hasToken } from '@shared/rules/wng/economy'
import type { Fighter } from '@shared/rules/wng/game'
import TokenRow, { type TokenChip } from '../TokenRow.vue'
import { useTranslation } from '../../core/translation'

const { fighter } = defineProps<{ fighter: Fighter }>()
const { $t } = useTranslation()

const tokens = computed((): TokenChip[] => [
  ...FULL_ROUND.map((token) => ({
    text: $t(`wng.token.${token}`),
    rule: 'wng.actions',
    spent: !hasToken(fighter, token),
  })),
  ...(fighter.player
    ? [{ text: `${$t('wng.pool.wrath')} ${fighter.state.wrath}`, rule: 'wng.pools', isPoint: true }]
    : []),
])
</script>

<template>
  <TokenRow :tokens="tokens" />
</template>
