<script setup lang="ts">
import type { IdsOf } from '@shared/locales/message'
import { keysFor, useCommands } from '../core/commands'

const HINTS: IdsOf<'hint'>[] = [
  'aim',
  'attack',
  'lose',
  'heal',
  'hit',
  'condition',
  'test',
  'mark',
  'roll-dice',
  'palette',
  'keys',
]

const commands = useCommands()
</script>

<template>
  <footer class="row dim">
    <button v-for="id in HINTS" :key="id" tabindex="-1" @mousedown.prevent @click="commands.run(id)">
      <kbd>{{ keysFor(id) }}</kbd> {{ $t(`hint.${id}`) }}
    </button>
  </footer>
</template>

<style scoped>
footer {
  gap: clamp(8px, 4vw - 35px, 18px);
  height: 30px;
  overflow: hidden;
  padding: 0 14px;
  border-top: 1px solid var(--line);
  font-size: 13px;
  white-space: nowrap;
}
button:hover {
  color: var(--text);
}
</style>
