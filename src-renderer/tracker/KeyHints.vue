<script setup lang="ts">
import { keysOf, tableOf } from '@shared/lists'
import { useShortcuts } from '../app/keys'
import { useCard } from '../card/card'
import { MENU_KEYS } from './menu-keys'
import { useSelection } from './selection'

/** The rulings that have a key of their own. */
const RULINGS = { d: 'damage', c: 'condition', t: 'test' } as const

const [selection, card] = [useSelection(), useCard()]

function rule(id: string): void {
  const offers = selection.target ? selection.rules.rulings(selection.target) : []
  const offer = offers.find(({ action }) => 'id' in action && action.id === id)
  if (offer) card.run(offer.action)
}

useShortcuts(tableOf(keysOf(RULINGS), (key) => () => rule(RULINGS[key])))
</script>

<template>
  <footer class="row dim">
    <span
      ><kbd>{{ $t('key.arrows') }}</kbd> {{ $t('tracker.target') }}</span
    >
    <span><kbd>1–9</kbd> {{ $t('attack.weapon') }}</span>
    <span
      ><kbd>{{ $t('key.enter') }}</kbd> {{ $t('card.apply') }}</span
    >
    <span
      ><kbd>{{ $t('key.escape') }}</kbd> {{ $t('card.cancel') }}</span
    >
    <span v-for="(id, key) in RULINGS" :key="key"
      ><kbd>{{ key.toUpperCase() }}</kbd> {{ $t(`ruling.${id}`) }}</span
    >
    <span v-for="(key, menu) in MENU_KEYS" :key="key"
      ><kbd>{{ key.toUpperCase() }}</kbd> {{ $t(`tracker.${menu}`) }}</span
    >
    <span
      ><kbd>{{ $t('key.next') }}</kbd> {{ $t('fight.next-turn') }}</span
    >
  </footer>
</template>

<style scoped>
footer {
  gap: clamp(8px, 4vw - 35px, 18px);
  height: 30px;
  padding: 0 14px;
  border-top: 1px solid var(--line);
  font-size: 13px;
  white-space: nowrap;
}
</style>
