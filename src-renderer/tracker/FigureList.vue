<script setup lang="ts">
import { computed } from 'vue'
import { isPresent, participant } from '@shared/rules/fight/participant'
import type { Gauge } from '@shared/rules/fight/rule-set'
import type { Figure } from '@shared/rules/games'
import { useShortcuts } from '../app/keys'
import { useCard } from '../card/card'
import FigureRow from './FigureRow.vue'
import { useSelection } from './selection'

defineProps<{ empty: string }>()
const [selection, card] = [useSelection(), useCard()]

const out = computed(() => selection.figures.filter((each) => selection.rules.isOut(each)))

/** Where its gauge would stand if the card were applied. */
function preview({ table, id }: Figure): Gauge | undefined {
  const after = card.settled && { ...table, scene: card.settled.scene }
  return after && isPresent(after, id) ? selection.rules.gauge(participant(after, id)) : undefined
}

useShortcuts({ ArrowDown: () => selection.moveTarget(1), ArrowUp: () => selection.moveTarget(-1) })
</script>

<template>
  <div v-if="selection.figures.length > 0" class="scrolls">
    <template v-for="{ side, figures } in selection.lists" :key="side ?? 'all'">
      <h3 v-if="side" class="caption">{{ $t(`side.${side}`) }}</h3>
      <ol :aria-label="$t('tracker.order')">
        <FigureRow v-for="each in figures" :key="each.id" :figure="each" :preview="preview(each)" />
      </ol>
    </template>
    <details v-if="out.length > 0">
      <summary class="dim">{{ $t('tracker.defeated', { n: out.length }) }}</summary>
      <ol>
        <FigureRow v-for="each in out" :key="each.id" :figure="each" />
      </ol>
    </details>
  </div>
  <p v-else class="empty">{{ empty }}</p>
</template>

<style scoped>
h3 {
  padding: 8px 14px 2px;
}
summary {
  padding: 10px 16px;
}
</style>
