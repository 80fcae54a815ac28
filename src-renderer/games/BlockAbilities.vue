<script setup lang="ts">
import { computed } from 'vue'
import { compiledFor } from '@shared/rules/abilities/compile'
import { RULE_SETS, type Creature, type GameOptions } from '@shared/rules/games'
import AbilityLine from './AbilityLine.vue'

/** Every ability of a stat block, with its status and what Muster does. */
const { creature, options } = defineProps<{ creature: Creature; options: GameOptions }>()

const words = computed(() => RULE_SETS[creature.system].vocabulary)
const abilities = computed(() => compiledFor(creature, options, words.value).abilities)
</script>

<template>
  <ul v-if="abilities.length > 0" :aria-label="$t('abilities.title')">
    <AbilityLine v-for="each in abilities" :key="each.key" :ability="each" :words="words" full />
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  gap: 6px;
  padding-top: 8px;
  border-top: 1px solid var(--line);
}
</style>
