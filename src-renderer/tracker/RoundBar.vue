<script setup lang="ts">
import { computed } from 'vue'
import { say } from '@shared/locales/message'
import type { Encounter } from '@shared/rules/fight/scene'
import { useShortcuts } from '../app/keys'
import { useNavigation } from '../app/navigation'
import { useCard } from '../card/card'
import OfferMenu, { type MenuItem } from '../ui/OfferMenu.vue'
import { useSelection } from './selection'

const { encounter } = defineProps<{ encounter: Encounter }>()
const [card, selection, navigation] = [useCard(), useSelection(), useNavigation()]

const commands = computed(() => (navigation.table ? selection.rules.commands(navigation.table) : []))
const items = computed((): MenuItem[] => [
  ...commands.value
    .filter(({ common }) => !common)
    .map(({ text, action }) => ({ text, run: () => card.run(action) })),
  { text: say('fight.wait'), run: () => card.open({ type: 'wait' }) },
  { text: say('fight.end'), run: () => card.open({ type: 'end-fight' }) },
])

function proceed(): void {
  if (encounter.status === 'running') card.run({ type: 'next-turn' })
  else if (encounter.status === 'planned' && selection.figures.length > 0) card.run({ type: 'start-fight' })
}

useShortcuts({ n: proceed })
</script>

<template>
  <header class="lead row">
    <h2 class="grow clipped">{{ $t(`stage.${encounter.status}`, { round: encounter.round }) }}</h2>
    <OfferMenu v-if="encounter.status === 'running'" :label="$t('tracker.fight')" :items="items" />
    <button
      v-if="encounter.status !== 'finished'"
      class="button"
      :class="{ primary: encounter.status === 'planned' }"
      :disabled="selection.figures.length === 0"
      @mousedown.prevent
      @click="proceed"
    >
      {{ encounter.status === 'planned' ? $say(selection.rules.opening) : $t('tracker.next') }}
      <kbd aria-hidden="true">{{ $t('key.next') }}</kbd>
    </button>
  </header>
</template>

<style scoped>
h2 {
  font-size: 20px;
  text-transform: uppercase;
}
</style>
