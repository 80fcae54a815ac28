<script setup lang="ts">
import { computed } from 'vue'
import type { Offer } from '@shared/rules/fight/rule-set'
import type { AnyGame } from '@shared/rules/games'
import { useCard } from '../card/card'
import OfferMenu, { type MenuItem } from '../ui/OfferMenu.vue'

const { offers, extra = [] } = defineProps<{
  offers: Offer<AnyGame>[]
  menu: string
  shortcut?: string
  extra?: MenuItem[]
}>()
const card = useCard()

const common = computed(() => offers.filter((offer) => offer.common))
const items = computed(() => [
  ...offers
    .filter((offer) => !offer.common)
    .map(({ text, action }) => ({ text, run: () => card.run(action) })),
  ...extra,
])
</script>

<template>
  <div class="row wrap">
    <button
      v-for="({ text, action }, index) in common"
      :key="index"
      class="button small"
      @mousedown.prevent
      @click="card.run(action)"
    >
      {{ $say(text) }}
    </button>
    <OfferMenu v-if="items.length > 0" :label="menu" :shortcut="shortcut" :items="items" />
  </div>
</template>
