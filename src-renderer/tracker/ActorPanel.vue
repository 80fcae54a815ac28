<script setup lang="ts">
import { computed } from 'vue'
import type { AnyFighter } from '@shared/rules/games'
import { seatOffers } from '@shared/rules/vehicles/offers'
import { useCommands } from '../core/commands'
import { lagging } from '../core/paint-first'
import KeyCap from '../ui/KeyCap.vue'
import { useCard } from '../card/card'
import { PANELS } from '../games/panels'
import MissingPowers from './abilities/MissingPowers.vue'
import OfferButtons from './OfferButtons.vue'
import { useSelection } from './selection'
import WeaponButtons from './WeaponButtons.vue'

const { actor } = defineProps<{ actor: AnyFighter }>()
const [selection, card, commands] = [useSelection(), useCard(), useCommands()]

const panels = computed(() => PANELS[actor.creature.system])
const extra = lagging(() => commands.itemsFor(['delay']))
const fellows = lagging(() => selection.fellows.length)
const weapon = lagging(() => selection.weapon)
const offers = lagging(() => [
  ...selection.rules.manoeuvres(actor, selection.target ?? null),
  ...seatOffers(actor, selection.target),
])
</script>

<template>
  <header class="row wrap" :class="{ yields: card.takesRoom }">
    <h2 class="clipped" :title="actor.name">{{ actor.name }}</h2>
    <button v-if="selection.interrupter" class="tag warning" @click="selection.interrupter = null">
      {{ $t('tracker.out-of-turn') }} ×
    </button>
    <button
      v-if="fellows > 0"
      class="button small"
      :class="{ primary: selection.together }"
      :aria-pressed="selection.together"
      @mousedown.prevent
      @click="commands.run('together')"
    >
      {{ $t('tracker.together', { n: fellows + 1 }) }}<KeyCap command="together" />
    </button>
    <component :is="panels.Tokens" :fighter="actor" />
  </header>
  <component :is="panels.Profile" :fighter="actor" :class="{ 'yields-first': card.takesRoom }" />
  <!-- Hidden rather than taken down, so that Apply has little to put up again. -->
  <WeaponButtons v-show="!card.takesRoom || weapon >= 0" :actor="actor" />
  <MissingPowers v-if="!card.takesRoom && panels.lacksPowers(actor.creature)" :psyker="actor" />
  <OfferButtons
    v-show="!card.takesRoom"
    :offers="offers"
    :menu="$t('tracker.actions')"
    shortcut="actions"
    :disabled="card.takesRoom"
    :extra="extra"
  />
</template>

<style scoped>
h2 {
  flex: 1 1 130px;
}
/* An open card has the room: it names the actor, and shows the values that it uses. */
@media (height < 860px) {
  dl.yields-first {
    display: none;
  }
}
@media (height < 620px) {
  .yields {
    display: none;
  }
}
</style>
