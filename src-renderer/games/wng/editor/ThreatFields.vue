<script setup lang="ts">
import { watch } from 'vue'
import { THREAT_CLASSES, TIERS, type Creature } from '@shared/rules/wng/creature'
import CountField from '../../../editor/CountField.vue'

const { player } = defineProps<{ player?: boolean }>()
const creature = defineModel<Creature>({ required: true })

// A player character has no class at any Tier, and a threat needs one.
watch(
  () => player,
  () => {
    if (player) Object.assign(creature.value, { classes: TIERS.map(() => null), defaultPool: null })
    else if (!creature.value.classes.some(Boolean)) creature.value.classes = TIERS.map(() => 'adversary')
  },
  { immediate: true },
)
</script>

<template>
  <div v-if="!player" class="row fields">
    <label v-for="(tier, index) in TIERS" :key="tier" class="field">
      {{ $t('wng-panel.at-tier', { tier }) }}
      <select v-model="creature.classes[index]">
        <option :value="null">–</option>
        <option v-for="rank in THREAT_CLASSES" :key="rank" :value="rank">
          {{ $t(`wng.class.${rank}`) }}
        </option>
      </select>
    </label>
    <label class="field">
      {{ $t('wng-panel.default-pool-field') }}
      <CountField v-model="creature.defaultPool" name="defaultPool" />
    </label>
  </div>
</template>

<style scoped>
select {
  width: 116px;
}
</style>
