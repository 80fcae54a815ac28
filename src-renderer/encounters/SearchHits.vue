<script setup lang="ts">
import { NotebookPen, ScrollText } from '@lucide/vue'
import { ref, toRef, watch } from 'vue'
import { excerptOf } from '@shared/campaign/search'
import { goToPassage, useHits } from './search'

const PAGE = 30

const { query } = defineProps<{ query: string }>()
const hits = useHits(toRef(() => query))
const shown = ref(PAGE)
watch(hits, () => (shown.value = PAGE))

defineExpose({ hits })
</script>

<template>
  <section v-if="hits" :aria-label="$t('search.hits')">
    <p class="caption" role="status">{{ $t('search.count', { n: hits.length }) }}</p>
    <p v-if="hits.length === 0" class="dim">{{ $t('search.none') }}</p>
    <ul class="tiles">
      <li v-for="hit in hits.slice(0, shown)" :key="hit.entry?.id ?? hit.subject">
        <button class="tile" @click="goToPassage(hit)">
          <span class="row dim">
            <component :is="hit.entry ? ScrollText : NotebookPen" :size="15" />
            <b class="clipped">{{ hit.title }}</b>
            <span class="kind">
              {{
                hit.entry?.round
                  ? $t('stage.running', { round: hit.entry.round })
                  : $t(hit.entry ? 'log.title' : 'encounter.notes')
              }}
            </span>
          </span>
          <span>
            <component
              :is="part.hit ? 'mark' : 'span'"
              v-for="(part, index) in excerptOf(hit.text, query)"
              :key="index"
              >{{ part.text }}</component
            >
          </span>
        </button>
      </li>
    </ul>
    <button v-if="hits.length > shown" class="link" @click="shown += PAGE">{{ $t('search.more') }}</button>
  </section>
</template>

<style scoped>
.tile {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 2px;
  padding-block: 9px;
  overflow-wrap: anywhere;
}
.kind {
  flex: none;
}
mark {
  background: none;
  color: var(--brass);
  font-weight: 600;
}
.link {
  margin-top: 10px;
}
</style>
