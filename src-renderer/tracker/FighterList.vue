<script setup lang="ts">
import { useDrag } from './drag'
import { bindFighterCommands } from './commands/fighter-commands'
import FighterRow from './FighterRow.vue'
import ReinforcementList from './ReinforcementList.vue'
import { useRows } from './rows'
import { bindSeatCommands } from './commands/seat-commands'
import { useSelection } from './selection'

defineProps<{ empty: string }>()
const [selection, order] = [useSelection(), useRows()]

const { dropTarget, listeners } = useDrag()
bindFighterCommands()
bindSeatCommands()
</script>

<template>
  <div class="scrolls">
    <p v-if="selection.fighters.length === 0" class="empty">{{ empty }}</p>
    <template v-for="{ side, rows } in order.lists" :key="side ?? 'all'">
      <h3 v-if="side" class="caption">{{ $t(`side.${side}`) }}</h3>
      <ol :aria-label="$t('tracker.order')" v-on="listeners">
        <FighterRow
          v-for="each in rows"
          :key="each.id"
          :row="each"
          :data-id="each.id"
          :data-vehicle="each.vehicle || undefined"
          :draggable="each.turn !== null"
          :class="dropTarget?.id === each.id && dropTarget.placement"
        />
      </ol>
    </template>
    <ReinforcementList />
    <details
      v-if="order.out.length > 0"
      :open="selection.calling !== null && order.out.some(({ picked }) => picked)"
    >
      <summary class="dim">{{ $t('tracker.defeated', { n: order.out.length }) }}</summary>
      <ol>
        <FighterRow v-for="each in order.out" :key="each.id" :row="each" />
      </ol>
    </details>
  </div>
</template>

<style scoped>
.scrolls {
  contain: strict;
}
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
.get-in {
  box-shadow: inset 0 0 0 2px var(--brass);
}
:deep(summary) {
  padding: 10px 16px;
}
</style>
