<script setup lang="ts">
import { computed } from 'vue'
import { sentence } from '@shared/campaign/log-line'
import type { HistoryEntry } from '@shared/campaign/undo'
import { mostSeriousFirst } from '@shared/rules/fight/step'

const OUTCOMES_SHOWN = 6

const { entry } = defineProps<{ entry: HistoryEntry; undone?: boolean }>()
const emit = defineEmits<{ open: [] }>()

const outcomes = computed(() => {
  const gravest = mostSeriousFirst(entry.summary).slice(0, OUTCOMES_SHOWN)
  return entry.summary.filter((each) => gravest.includes(each))
})
</script>

<template>
  <li>
    <button :class="{ undone }" @mousedown.prevent @click="emit('open')">
      <span v-if="entry.round" class="dim">{{ $t('log.round', { n: entry.round }) }}</span>
      <span>{{ sentence($say(entry.label)) }}</span>
      <span v-for="({ text, tone }, index) in undone ? [] : outcomes" :key="index" :class="tone">
        {{ sentence($say(text)) }}
      </span>
      <span v-if="!undone && outcomes.length < entry.summary.length" class="dim">…</span>
      <span v-if="entry.typed && !undone" class="tag party">{{ $t('card.typed') }}</span>
      <span v-if="entry.hasWorking && !undone" class="link">{{ $t('log.working') }}</span>
    </button>
  </li>
</template>

<style scoped>
li {
  border-top: 1px solid color-mix(in srgb, var(--line) 55%, transparent);
}
button {
  width: calc(100% + 12px);
  margin-inline: -6px;
  padding: 5px 6px;
  border-radius: 4px;
}
button:hover {
  background: var(--panel);
}
span {
  margin-right: 0.3em;
}
.plain {
  color: var(--dim);
}
.result {
  font-weight: 600;
}
.undone {
  color: var(--dim);
  text-decoration: line-through;
}
</style>
