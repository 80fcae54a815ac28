<script setup lang="ts">
import { computed, onMounted, onScopeDispose, shallowRef, useTemplateRef } from 'vue'
import type { PublicFight } from '@shared/player-view/view'
import { SIDES } from '@shared/rules/fight/scene'
import { boardFor } from './board'
import { mergeAlikeTiles } from './merge-tiles'
import FighterTile from './FighterTile.vue'

/** A `narrow` board has one list, even where the sides take turns. */
const { fight, narrow } = defineProps<{ fight: PublicFight; narrow?: boolean }>()

const element = useTemplateRef('board')
const size = shallowRef({ width: 0, height: 0 })
const observer = new ResizeObserver(([entry]) => entry && (size.value = entry.contentRect))
onMounted(() => element.value && observer.observe(element.value))
onScopeDispose(() => observer.disconnect())

const tiles = computed(() => mergeAlikeTiles(fight.fighters))
const lists = computed(() =>
  (fight.bySides && !narrow ? SIDES : [null])
    .map((side) => ({ side, fighters: tiles.value.filter((each) => !side || each.side === side) }))
    .filter(({ fighters }) => fighters.length > 0),
)
const board = computed(() =>
  boardFor(
    lists.value.map(({ fighters }) => fighters.length),
    size.value,
  ),
)
</script>

<template>
  <div
    ref="board"
    :style="{ fontSize: `${board.fontSize}px`, '--rows': board.rows, '--state-lines': board.stateLines }"
  >
    <ol
      v-for="({ side, fighters }, index) in lists"
      :key="side ?? 'all'"
      :aria-label="$t(side ? `side.${side}` : 'tracker.order')"
      :style="{ flexGrow: board.columns[index] }"
    >
      <FighterTile
        v-for="(fighter, at) in fighters"
        :key="at"
        :fighter="fighter"
        :place="fight.bySides ? undefined : (fighter.place ?? at + 1)"
      />
    </ol>
  </div>
</template>

<style scoped>
div {
  display: flex;
  gap: 0.8em;
}
ol {
  display: grid;
  flex-basis: 0;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  grid-template-rows: repeat(var(--rows), minmax(0, 3.8em));
  gap: 0.2em 0.35em;
  min-width: 0;
}
</style>
