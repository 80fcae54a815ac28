<script setup lang="ts">
import { RULE_SETS, type AnyTable } from '@shared/rules/games'
import OfferButtons from '../tracker/OfferButtons.vue'
import { sayDate } from './date'

defineProps<{ table: AnyTable }>()
</script>

<template>
  <section class="section" :aria-label="$t('party.clock')">
    <h3 class="caption">{{ $say(sayDate(table.scene.world.clock)) }}</h3>
    <OfferButtons :offers="RULE_SETS[table.options.system].commands(table)" :menu="$t('tracker.more')" />
  </section>
</template>

<style scoped>
section {
  border-top: 1px solid var(--line);
  border-bottom: 0;
}
</style>
