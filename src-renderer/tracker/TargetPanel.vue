<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, ref } from 'vue'
import { remindersOn } from '@shared/rules/fight/reminders'
import { LASTING, type AnyFighter } from '@shared/rules/games'
import { bindCommands, useCommands } from '../core/commands'
import { drawAfterPaint } from '../core/paint-first'
import { useCard } from '../card/card'
import { PANELS } from '../games/panels'
import RuleLink from '../ui/RuleLink.vue'
import SideDrawer from '../ui/SideDrawer.vue'
import FighterAbilities from './abilities/FighterAbilities.vue'
import { targetAbilities } from './abilities/relevance'
import OfferButtons from './OfferButtons.vue'
import SeatButtons from './SeatButtons.vue'
import { useSelection } from './selection'

const IN_MENU = [
  'stat-block',
  'restat',
  'bonus',
  'remind',
  'hide',
  'reveal',
  'schedule',
  'get-in',
  'get-out',
  'change-seat',
  'act-now',
  'move-up',
  'move-down',
  'remove',
] as const

const { target } = defineProps<{ target: AnyFighter }>()
const [selection, card, commands] = [useSelection(), useCard(), useCommands()]
drawAfterPaint()
const reading = ref(false)
bindCommands({ 'stat-block': { run: () => (reading.value = !reading.value), when: () => target.combatant } })

const panels = computed(() => PANELS[target.creature.system])
/** A target's ability is its answer to whoever acts. */
const offers = computed(() =>
  selection.rules.rulings(selection.subjects[0] ?? target).map(({ action, ...offer }) => ({
    ...offer,
    action: action.type === 'use-ability' ? { ...action, target: selection.actor?.id } : action,
  })),
)
const removable = computed(() =>
  [...selection.rules.tags(target), ...remindersOn(target)].filter(({ action }) => action),
)
</script>

<template>
  <section class="section" :aria-label="$t('tracker.target')">
    <header v-if="selection.marked.length > 0">
      <p class="row">
        <span class="caption">{{ $t('tracker.marked-rows', { n: selection.marked.length }) }}</span>
        <button class="link" @mousedown.prevent @click="selection.marks = []">
          {{ $t('tracker.unmark') }}
        </button>
      </p>
      <p>{{ $t('list', { items: selection.marked.map(({ name }) => name) }) }}</p>
    </header>
    <template v-else>
      <header>
        <p class="caption">{{ $t(selection.actor ? 'tracker.target' : 'tracker.selected') }}</p>
        <h2>{{ target.name }}</h2>
      </header>
      <component :is="panels.Facts" :fighter="target" />
    </template>
    <div v-if="removable.length > 0 && selection.marked.length === 0" class="row wrap">
      <span v-for="({ text, tone, rule, action }, index) in removable" :key="index" class="tag" :class="tone">
        <RuleLink :rule="rule">{{ $say(text) }}</RuleLink>
        <button
          v-if="action"
          class="end"
          :title="$t('tracker.end', { what: text })"
          @click="card.run(action)"
        >
          <X :size="13" />
        </button>
      </span>
    </div>
    <OfferButtons
      :offers="offers"
      :choices="{ who: selection.subjects.map(({ id }) => id) }"
      :menu="$t('tracker.more')"
      shortcut="more"
      :extra="commands.itemsFor([...IN_MENU])"
    />
    <SeatButtons v-if="selection.marked.length > 0 || target.creature.vehicle" />
    <FighterAbilities
      v-if="selection.marked.length === 0"
      class="abilities"
      :fighter="target"
      :abilities="targetAbilities(target)"
    />
  </section>
  <SideDrawer v-if="reading" class="wide" :title="target.name" @close="reading = false">
    <component
      :is="panels.StatBlock"
      :creature="LASTING[target.creature.system].profile(target)"
      :options="target.situation.options"
    />
  </SideDrawer>
</template>

<style scoped>
section {
  position: relative;
}
/* In the corner, since beside the buttons it would take a row of its own. */
section :deep([aria-haspopup='menu']) {
  position: absolute;
  top: 6px;
  right: 16px;
}
header > .row {
  margin-bottom: 6px;
}
/* What is coming up, and the last lines of the log, stay in view below. */
.abilities {
  max-height: 26vh;
  margin-top: 2px;
}
.end {
  display: grid;
  margin-right: -4px;
}
.wide {
  --drawer: 580px;
}
</style>
