<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, ref } from 'vue'
import { say } from '@shared/locales/message'
import type { Figure } from '@shared/rules/games'
import { useCard } from '../card/card'
import { PANELS } from '../games/panels'
import RuleLink from '../reference/RuleLink.vue'
import type { MenuItem } from '../ui/OfferMenu.vue'
import SideDrawer from '../ui/SideDrawer.vue'
import { MENU_KEYS } from './menu-keys'
import OfferButtons from './OfferButtons.vue'
import { useSelection } from './selection'

const { target } = defineProps<{ target: Figure }>()
const [selection, card] = [useSelection(), useCard()]
const reading = ref(false)

const panels = computed(() => PANELS[target.creature.system])
const removable = computed(() => selection.rules.tags(target).filter(({ action }) => action))

const extra = computed((): MenuItem[] => {
  const who = target.id
  if (!target.combatant) return []
  const interrupt = { text: say('tracker.act-now'), run: () => (selection.interrupter = who) }
  return [
    { text: say('tracker.stat-block'), run: () => (reading.value = true) },
    ...(selection.acting && selection.acting.id !== who && selection.actor?.id !== who ? [interrupt] : []),
    ...(['move-up', 'move-down', 'remove'] as const).map((type) => ({
      text: say(`tracker.${type}`),
      run: () => card.run({ type, who }),
    })),
  ]
})
</script>

<template>
  <section class="section" :aria-label="$t('tracker.target')">
    <header>
      <p class="caption">{{ $t(selection.actor ? 'tracker.target' : 'tracker.selected') }}</p>
      <h2>{{ target.name }}</h2>
    </header>
    <component :is="panels.Facts" :figure="target" />
    <div v-if="removable.length > 0" class="row wrap">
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
      :offers="selection.rules.rulings(target)"
      :menu="$t('tracker.more')"
      :shortcut="MENU_KEYS.more"
      :extra="extra"
    />
  </section>
  <SideDrawer v-if="reading" class="wide" :title="target.name" @close="reading = false">
    <component :is="panels.StatBlock" :creature="target.creature" :options="target.table.options" />
  </SideDrawer>
</template>

<style scoped>
.end {
  display: grid;
  margin-right: -4px;
}
.wide {
  --drawer: 580px;
}
</style>
