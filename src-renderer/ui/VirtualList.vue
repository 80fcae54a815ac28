<script setup lang="ts" generic="Item">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, useTemplateRef, watch, type HTMLAttributes } from 'vue'

/** Only the rows in view are in the page. The one at `place` is selected, and kept in view. */
const { items, place } = defineProps<{
  items: Item[]
  place: number
  /** The attributes and listeners of an item's row. */
  rowOf: (item: Item, index: number) => HTMLAttributes
}>()
defineSlots<{ default(row: { item: Item }): unknown }>()

const ROW_HEIGHT = 40

const box = useTemplateRef<HTMLElement>('box')
const virtualizer = useVirtualizer(
  computed(() => ({
    count: items.length,
    getScrollElement: () => box.value,
    estimateSize: () => ROW_HEIGHT,
    overscan: 1,
  })),
)
const rows = computed(() =>
  virtualizer.value.getVirtualItems().flatMap(({ index, start }) => {
    const item = items[index]
    return item ? [{ index, start, item }] : []
  }),
)

watch([() => place, () => items], () => {
  // Scrolling forces a layout, so skip it when the list is at the top already, as it is while typing.
  if (place > 0 || virtualizer.value.scrollOffset) virtualizer.value.scrollToIndex(place)
})
</script>

<template>
  <div ref="box" class="scrolls" role="listbox" tabindex="0">
    <div class="rows" :style="{ height: `${virtualizer.getTotalSize()}px` }">
      <div
        v-for="{ index, start, item } in rows"
        :key="index"
        v-bind="rowOf(item, index)"
        class="row"
        role="option"
        :aria-selected="index === place"
        :style="{ top: `${start}px`, height: `${ROW_HEIGHT}px` }"
      >
        <slot :item="item" />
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
  contain: strict;
  inset-inline: 0;
  padding: 0 12px;
  border-left: 3px solid transparent;
  cursor: pointer;
}
[role='option']:hover,
[aria-selected='true'] {
  background: var(--raised);
}
[role='option'][aria-selected='true'] {
  border-left-color: var(--brass);
}
</style>
