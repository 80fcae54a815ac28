<script setup lang="ts">
import { computed } from 'vue'
import type { Encounter } from '@shared/rules/fight/scene'
import { useCommands, type MenuItem } from '../core/commands'
import KeyCap from '../ui/KeyCap.vue'
import { useNavigation } from '../core/navigation'
import { drawAfterPaint } from '../core/paint-first'
import { useCard } from '../card/card'
import OfferMenu from '../ui/OfferMenu.vue'
import { useSelection } from './selection'

defineProps<{ encounter: Encounter }>()
const [card, selection, navigation, commands] = [useCard(), useSelection(), useNavigation(), useCommands()]
drawAfterPaint()

const items = computed((): MenuItem[] => [
  ...(navigation.situation ? selection.rules.commands(navigation.situation) : [])
    .filter(({ common }) => !common)
    .map(({ text, action }) => ({ text, run: () => card.run(action) })),
  ...commands.itemsFor(['roll-dice', 'wait', 'end-fight']),
])
</script>

<template>
  <header class="lead row">
    <h2 class="grow clipped">{{ $t(`stage.${encounter.status}`, { round: encounter.round }) }}</h2>
    <OfferMenu
      v-if="encounter.status === 'running'"
      :label="$t('menu.fight')"
      shortcut="fight-menu"
      :items="items"
    />
    <button
      v-if="encounter.status !== 'finished'"
      class="button"
      :class="{ primary: encounter.status === 'planned' }"
      :disabled="!commands.can('next')"
      @mousedown.prevent
      @click="commands.run('next')"
    >
      {{ encounter.status === 'planned' ? $say(selection.rules.opening) : $t('tracker.next') }}
      <KeyCap command="next" />
    </button>
  </header>
</template>

<style scoped>
h2 {
  font-size: 20px;
  text-transform: uppercase;
}
@media (width < 1100px) {
  h2 {
    font-size: 17px;
  }
  kbd {
    display: none;
  }
}
</style>
