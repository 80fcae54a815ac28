<script setup lang="ts">
import { computed } from 'vue'
import { isPresent, participant } from '@shared/rules/fight/participant'
import type { Gauge } from '@shared/rules/fight/rule-set'
import type { Figure } from '@shared/rules/games'
import { useCard } from '../card/card'
import { useDrag } from './drag'
import { bindFigureCommands } from './figure-commands'
import FigureRow from './FigureRow.vue'
import ReinforcementList from './ReinforcementList.vue'
import { useSelection } from './selection'

defineProps<{ empty: string }>()
const [selection, card] = [useSelection(), useCard()]

const out = computed(() => selection.figures.filter((each) => selection.rules.isOut(each)))

/** Where its gauge would stand if the card were applied. */
function preview({ table, id }: Figure): Gauge | undefined {
  const after = card.settled && { ...table, scene: card.settled.scene }
  return after && isPresent(after, id) ? selection.rules.gauge(participant(after, id)) : undefined
}

const { landing, listenersOf } = useDrag()
bindFigureCommands()
</script>

<template>
  <div class="scrolls">
    <p v-if="selection.figures.length === 0" class="empty">{{ empty }}</p>
    <template v-for="{ side, figures } in selection.lists" :key="side ?? 'all'">
      <h3 v-if="side" class="caption">{{ $t(`side.${side}`) }}</h3>
      <ol :aria-label="$t('tracker.order')">
        <FigureRow
          v-for="each in figures"
          :key="each.id"
          :figure="each"
          :preview="preview(each)"
          :draggable="each.combatant !== null"
          :class="landing?.id === each.id && landing.way"
          v-on="listenersOf(each)"
        />
      </ol>
    </template>
    <ReinforcementList />
    <details
      v-if="out.length > 0"
      :open="out.some(({ id }) => selection.calling !== null && id === selection.target?.id)"
    >
      <summary class="dim">{{ $t('tracker.defeated', { n: out.length }) }}</summary>
      <ol>
        <FigureRow v-for="each in out" :key="each.id" :figure="each" />
      </ol>
    </details>
  </div>
</template>

<style scoped>
h3 {
  padding: 8px 14px 2px;
}
.empty {
  margin-top: 25vh;
}
.move-before {
  box-shadow: inset 0 2px var(--brass);
}
.move-after {
  box-shadow: inset 0 -2px var(--brass);
}
:deep(summary) {
  padding: 10px 16px;
}
</style>
