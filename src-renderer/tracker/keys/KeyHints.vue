<script setup lang="ts">
import { useKeyHints } from './key-hints'
import { drawAfterPaint } from '../../core/paint-first'

const hints = useKeyHints()
drawAfterPaint()
</script>

<template>
  <footer class="row dim" data-testid="key-bar">
    <component
      :is="run ? 'button' : 'span'"
      v-for="{ keys, label, run } in hints"
      :key="label"
      tabindex="-1"
      @mousedown.prevent
      @click="run?.()"
    >
      <kbd>{{ keys }}</kbd> {{ $t(label) }}{{ ' ' }}
    </component>
  </footer>
</template>

<style scoped>
/* A hint that does not fit wraps out of sight whole. */
footer {
  flex-wrap: wrap;
  gap: 0 clamp(10px, 4vw - 35px, 18px);
  height: var(--key-bar);
  overflow: hidden;
  padding: 0 14px;
  border-top: 1px solid var(--line);
  font-size: 13px;
  line-height: calc(var(--key-bar) - 1px);
  white-space: nowrap;
}
button:hover {
  color: var(--text);
}
</style>
