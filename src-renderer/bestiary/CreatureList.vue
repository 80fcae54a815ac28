<script setup lang="ts">
import { computed, ref, watch, type HTMLAttributes } from 'vue'
import type { CreatureSummary } from '@shared/bestiary/search'
import { clamp } from '@shared/lists'
import VirtualList from '../ui/VirtualList.vue'
import { useRowLabels } from './row-labels'

/** When `creatures` changes, the selection returns to the top, unless `filterKey` is given and is unchanged. */
const { creatures, filterKey } = defineProps<{ creatures: CreatureSummary[]; filterKey?: string }>()
const emit = defineEmits<{ pick: [creature: CreatureSummary] }>()

const labelsOf = useRowLabels()

const place = ref(0)
const current = computed(() => creatures[place.value])

function moveTo(index: number): void {
  place.value = clamp(index, 0, creatures.length - 1)
}
watch([() => creatures, () => filterKey], (_, [, before]) =>
  moveTo(filterKey !== undefined && filterKey === before ? place.value : 0),
)

/** Exposed, so that a search box can move the selection while it has the focus. */
function onArrowKey(event: KeyboardEvent): void {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key]
  if (!by) return
  event.preventDefault()
  moveTo(place.value + by)
}

function rowOf(creature: CreatureSummary, index: number): HTMLAttributes {
  return {
    'aria-label': creature.name,
    title: labelsOf.value(creature).title,
    onClick() {
      place.value = index
      emit('pick', creature)
    },
  }
}

defineExpose({ current, onArrowKey, moveTo })
</script>

<template>
  <VirtualList
    v-slot="{ item: creature }"
    :items="creatures"
    :place="place"
    :row-of="rowOf"
    :aria-label="$t('screen.bestiary')"
    @keydown="onArrowKey"
  >
    <div class="grow lines">
      <b class="clipped">{{ creature.name }}</b>
      <small :class="creature.magnitude || creature.threats.includes('vehicle') ? 'warning' : 'dim'">{{
        labelsOf(creature).size
      }}</small>
      <small class="dim clipped origin">{{ labelsOf(creature).origin }}</small>
    </div>
    <span v-if="creature.edited" class="tag">{{ $t('bestiary.edited') }}</span>
    <slot />
  </VirtualList>
</template>

<style scoped>
.lines {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: end;
  column-gap: 8px;
  line-height: 1.2;
}
.origin {
  grid-column: 1 / -1;
}
small {
  font-size: 12px;
}
</style>
