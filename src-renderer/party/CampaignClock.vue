<script setup lang="ts">
import { computed } from 'vue'
import { RULE_SETS, type AnySituation } from '@shared/rules/games'
import { offerInPalette } from '../core/commands'
import { useCard } from '../card/card'
import OfferButtons from '../tracker/OfferButtons.vue'
import { sayDate } from './date'

const { situation } = defineProps<{ situation: AnySituation }>()
const card = useCard()

const offers = computed(() => RULE_SETS[situation.options.system].commands(situation))
offerInPalette(() => offers.value.map(({ text, action }) => ({ text, run: () => card.run(action) })))
</script>

<template>
  <section class="section" :aria-label="$t('party.clock')">
    <h2 class="caption">{{ $say(sayDate(situation.scene.world.clock)) }}</h2>
    <OfferButtons :offers="offers" :menu="$t('tracker.more')" />
  </section>
</template>

<style scoped>
section {
  border-top: 1px solid var(--line);
  border-bottom: 0;
}
</style>
