<script setup lang="ts">
import { computed } from 'vue'
import { characteristic } from '@shared/rules/d100/characteristics'
import { CHARACTERISTICS } from '@shared/rules/d100/creature'
import type { Fighter } from '@shared/rules/d100/game'
import LastingState from '../../party/LastingState.vue'
import CharacteristicStrip from './CharacteristicStrip.vue'

const { fighter } = defineProps<{ fighter: Fighter }>()

const changed = computed(() =>
  CHARACTERISTICS.some((key) => characteristic(fighter, key) !== fighter.creature.characteristics[key]),
)
</script>

<template>
  <LastingState :fighter="fighter">
    <template v-if="changed">
      <h3 class="caption">{{ $t('stat.as-now') }}</h3>
      <CharacteristicStrip :fighter="fighter" />
    </template>
  </LastingState>
</template>
