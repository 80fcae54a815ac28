<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, ref, useTemplateRef, watch } from 'vue'
import type { Summary } from '@shared/bestiary/search'
import { clamp } from '@shared/lists'

/** While the `topic` stays the same, the list keeps its place as its creatures change. */
const { creatures, topic } = defineProps<{ creatures: Summary[]; topic?: string }>()
const emit = defineEmits<{ pick: [creature: Summary] }>()

const ROW_HEIGHT = 36

const box = useTemplateRef<HTMLElement>('box')
const virtualizer = useVirtualizer(
  computed(() => ({
    count: creatures.length,
    getScrollElement: () => box.value,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
  })),
)
const rows = computed(() =>
  virtualizer.value.getVirtualItems().flatMap(({ index, start }) => {
    const creature = creatures[index]
    return creature ? [{ index, start, creature }] : []
  }),
)

const place = ref(0)
const current = computed(() => creatures[place.value])

function moveTo(index: number): void {
  place.value = clamp(index, 0, creatures.length - 1)
  // Scrolling lays the page out, and most keys find the list at its top already.
  if (place.value > 0 || virtualizer.value.scrollOffset) virtualizer.value.scrollToIndex(place.value)
}
watch([() => creatures, () => topic], (_, [, before]) =>
  moveTo(topic !== undefined && topic === before ? place.value : 0),
)

/** Lets the arrows move through the list while a search box has the keys. */
function steer(event: KeyboardEvent): void {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key]
  if (!by) return
  event.preventDefault()
  moveTo(place.value + by)
}

function pick(index: number, creature: Summary): void {
  place.value = index
  emit('pick', creature)
}

defineExpose({ current, steer, moveTo })
</script>

<template>
  <div
    ref="box"
    class="scrolls"
    role="listbox"
    tabindex="0"
    :aria-label="$t('screen.bestiary')"
    @keydown="steer"
  >
    <div class="rows" :style="{ height: `${virtualizer.getTotalSize()}px` }">
      <div
        v-for="{ index, start, creature } in rows"
        :key="index"
        class="row"
        role="option"
        :aria-selected="index === place"
        :aria-label="creature.name"
        :style="{ top: `${start}px`, height: `${ROW_HEIGHT}px` }"
        @click="pick(index, creature)"
      >
        <b class="grow clipped">{{ creature.name }}</b>
        <span v-if="creature.edited" class="tag">{{ $t('bestiary.edited') }}</span>
        <span v-if="creature.magnitude" class="tag warning">{{
          $t('bestiary.horde', { n: creature.magnitude })
        }}</span>
        <span v-else class="dim">{{ $t('bestiary.wounds', { n: creature.wounds }) }}</span>
        <slot />
      </div>
    </div>
  </div>
</template>

<style scoped>
.rows {
  position: relative;
}
[role='option'] {
  position: absolute;
  inset-inline: 0;
  padding: 0 12px;
  border-left: 3px solid transparent;
  cursor: pointer;
}
[role='option']:hover {
  background: var(--panel);
}
[role='option'][aria-selected='true'] {
  border-left-color: var(--brass);
  background: var(--raised);
}
</style>
