<script setup lang="ts">
import { computed } from 'vue'
import { ATTRIBUTES, type Creature } from '@shared/rules/wng/creature'
import type { Fighter } from '@shared/rules/wng/game'
import { strengthOf } from '@shared/rules/wng/values'
import StatStrip, { type Stat } from '../../ui/StatStrip.vue'
import { useTranslation } from '../../core/translation'

/** Shows the current values of `figure`, or the printed values of `creature`. */
const { figure, creature } = defineProps<{ figure?: Fighter; creature?: Creature }>()
const { $t } = useTranslation()

const stats = computed((): Stat[] => {
  const printed = figure?.creature ?? creature
  if (!printed) return []
  const attributes = ATTRIBUTES.map((key) => {
    const value = figure && key === 'strength' ? strengthOf(figure) : printed.attributes[key]
    return {
      label: $t(`wng.short.${key}`),
      title: $t(`wng.attribute.${key}`),
      value,
      changed: value !== printed.attributes[key],
    }
  })
  return [...attributes, { label: $t('wng-panel.speed'), value: printed.speed }]
})
</script>

<template>
  <StatStrip :stats="stats" />
</template>
