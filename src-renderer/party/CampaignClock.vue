<script setup lang="ts">
import { computed } from 'vue'
import { RULE_SETS, type AnyTable } from '@shared/rules/games'
import { offerInPalette } from '../core/commands'
import { useCard } from '../card/card'
import OfferButtons from '../tracker/OfferButtons.vue'
import { sayDate } from './date'

const { table } = defineProps<{ table: AnyTable }>()
const card = useCard()

const offers = computed(() => RULE_SETS[table.options.system].commands(table))
offerInPalette(() => offers.value.map(({ text, action }) => ({ text, run: () => card.run(action) })))
</script>

<template>
  <section class="section" :aria-label="$t('party.clock')">
    <h2 class="caption">{{ $say(sayDate(table.scene.world.clock)) }}</h2>
    <OfferButtons :offers="offers" :menu="$t('tracker.more')" />
  </section>
</template>

<style scoped>
section {
  border-top: 1px solid var(--line);
  border-bottom: 0;
}
</style>
