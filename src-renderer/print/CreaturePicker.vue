<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { CreatureSummary } from '@shared/bestiary/search'
import { useBestiary } from '../bestiary/bestiary'
import { usePrinting } from './printing'

const MOST_SHOWN = 60

const [bestiary, printing] = [useBestiary(), usePrinting()]
const query = ref('')
const found = computed(() => bestiary.search(query.value))

function flip(summary: CreatureSummary): unknown {
  return printing.isChosen(summary) ? printing.drop(summary) : printing.choose(summary)
}

async function takeFirst(): Promise<void> {
  const [first] = found.value
  if (!first || !query.value) return
  query.value = ''
  await printing.choose(first)
}
</script>

<template>
  <input
    v-model="query"
    type="search"
    :aria-label="$t('print.search')"
    :placeholder="$t('print.search')"
    @keydown.enter="takeFirst"
  />
  <ul v-if="printing.chosen.length > 0" class="chosen row wrap" :aria-label="$t('print.chosen')">
    <li v-for="{ summary } in printing.chosen" :key="`${summary.pack}/${summary.id}`">
      <button class="tag" :title="$t('print.drop', { name: summary.name })" @click="printing.drop(summary)">
        <span class="clipped">{{ summary.name }}</span><X :size="12" />
      </button>
    </li>
  </ul>
  <div class="scrolls">
    <label v-for="each in found.slice(0, MOST_SHOWN)" :key="`${each.pack}/${each.id}`" class="row">
      <input type="checkbox" :checked="printing.isChosen(each)" @change="flip(each)" />
      <span class="grow">{{ each.name }} <small class="dim">{{ each.faction }}</small></span>
    </label>
    <p v-if="found.length > MOST_SHOWN" class="dim">
      {{ $t('print.more', { n: found.length - MOST_SHOWN }) }}
    </p>
    <p v-if="found.length === 0 && bestiary.loaded" class="dim">
      {{ $t(query ? 'print.no-match' : 'print.no-bestiary') }}
    </p>
  </div>
</template>

<style scoped>
.chosen {
  flex: none;
  max-height: 96px;
  overflow-y: auto;
}
.chosen li {
  max-width: 100%;
}
.tag {
  min-height: 24px;
  color: var(--text);
}
label {
  padding: 3px 2px;
  cursor: pointer;
}
</style>
