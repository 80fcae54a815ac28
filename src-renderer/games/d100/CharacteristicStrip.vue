<script setup lang="ts">
import { computed } from 'vue'
import { bonusFor, characteristic, suited } from '@shared/rules/d100/characteristics'
import { CHARACTERISTICS, type Creature } from '@shared/rules/d100/creature'
import type { Fighter } from '@shared/rules/d100/game'
import { asWorn } from '@shared/rules/d100/gear/suit'
import StatStrip, { type StatCell } from '../../ui/StatStrip.vue'
import { useTranslation } from '../../core/translation'
import { DASH } from './weapon-text'

/** Shows the current values of `fighter`, or the printed values of `creature`. */
const { fighter, creature } = defineProps<{ fighter?: Fighter; creature?: Creature }>()
const { $t } = useTranslation()

const stats = computed((): StatCell[] => {
  const printed = fighter?.creature ?? creature
  if (!printed) return []
  return CHARACTERISTICS.map((key) => {
    const base = suited(printed, key)
    const value = fighter ? characteristic(fighter, key) : base
    return {
      label: $t(`short.${key}`),
      title: $t(`characteristic.${key}`),
      value: base === 0 && value === 0 ? DASH : value,
      raised: printed.unnatural[key] && bonusFor(fighter ? asWorn(fighter) : printed, key, value),
      changed: value !== base,
    }
  })
})
</script>

<template>
  <StatStrip :stats="stats" />
</template>
