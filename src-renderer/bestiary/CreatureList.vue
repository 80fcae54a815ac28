<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, ref, useTemplateRef, watch } from 'vue'
import type { Summary } from '@shared/bestiary/search'
import { clamp } from '@shared/lists'
import { useWords } from '../words'

/** While the `topic` stays the same, the list keeps its place as its creatures change. */
const { creatures, topic } = defineProps<{ creatures: Summary[]; topic?: string }>()
const emit = defineEmits<{ pick: [creature: Summary] }>()

const { $t } = useWords()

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

/** On a line of their own, so that the name keeps the row's width. The class can differ by Tier. */
function factsOf({ threats, wounds }: Summary): string {
  const classes = threats.flatMap((each) =>
    each === 'single' || each === 'horde' ? [] : $t(`wng.class.${each}`),
  )
  return [$t('bestiary.wounds', { n: wounds }), classes.join(' / ')].filter(Boolean).join(' · ')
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
        <div class="grow named">
          <b class="clipped">{{ creature.name }}</b>
          <small v-if="creature.system === 'wng'" class="dim clipped">{{ factsOf(creature) }}</small>
        </div>
        <span v-if="creature.edited" class="tag">{{ $t('bestiary.edited') }}</span>
        <span v-if="creature.magnitude" class="tag warning">{{
          $t('bestiary.horde', { n: creature.magnitude })
        }}</span>
        <span v-else-if="creature.system !== 'wng'" class="dim">{{
          $t('bestiary.wounds', { n: creature.wounds })
        }}</span>
        <slot />
      </div>
    </div>
  </div>
</template>

<style scoped>
.rows {
  position: relative;
}
.named {
  display: grid;
  line-height: 1.2;
}
small {
  font-size: 12px;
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
