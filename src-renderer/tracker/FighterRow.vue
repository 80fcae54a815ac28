<script setup lang="ts">
import { Circle, CircleCheck, Crosshair, EyeOff, Play, SquareCheck, Truck } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { useTranslation } from '../core/translation'
import TypedLine from './TypedLine.vue'
import GaugeBar from './GaugeBar.vue'
import type { TrackerRow } from './rows'
import { useSelection } from './selection'

const { row } = defineProps<{ row: TrackerRow }>()
const selection = useSelection()
const { $say } = useTranslation()

/** Leaves out a tag that the gauge already shows, such as Dying. */
const tags = computed(() => {
  const { note } = row.gauge
  return row.tags.filter(({ text }) => !note || $say(text) !== $say(note))
})

const line = useTemplateRef('line')
// A string rather than `row`, so that other changes to the row do not force a layout.
watch(
  () => line.value && [row.acting, row.picked, row.calling].join(),
  () => (row.acting || row.picked || row.calling) && line.value?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)

// Blur on mouseup: preventing the focus on mousedown would also prevent dragging.
const dropFocus = ({ currentTarget }: Event): unknown =>
  currentTarget instanceof HTMLElement && currentTarget.blur()

function pick({ shiftKey, ctrlKey, metaKey, target }: MouseEvent): void {
  if (shiftKey) selection.markThrough(row.id)
  else if (ctrlKey || metaKey) selection.mark(row.id)
  else selection.marks = []
  selection.aimAt(row.id)
  if (target instanceof Element && target.closest('.gauge') && selection.weapon < 0) selection.calling = ''
}
</script>

<template>
  <li
    ref="line"
    :class="{
      acting: row.acting,
      picked: row.picked,
      targeted: row.targeted,
      marked: row.marked,
      aboard: row.seat?.under,
      'many-tags': tags.length > 1,
    }"
    :aria-current="row.acting"
    :aria-label="row.name"
  >
    <button @mouseup="dropFocus" @click="pick">
      <span v-if="row.vehicle" class="initiative">
        <Truck :size="19" role="img" :aria-label="$t('vehicle.title')" />
      </span>
      <span v-else-if="row.turn" class="initiative">
        <Play v-if="row.acting" class="marker" :size="9" fill="currentColor" />
        <template v-if="row.turn.initiative !== null">{{ row.turn.initiative }}</template>
        <CircleCheck
          v-else-if="row.turn.acted"
          :size="17"
          class="good"
          role="img"
          :aria-label="$t('tracker.acted')"
        />
        <Circle v-else :size="17" />
      </span>
      <span class="who grow">
        <SquareCheck
          v-if="row.marked"
          :size="15"
          class="warning"
          role="img"
          :aria-label="$t('tracker.marked')"
        />
        <b :class="{ party: row.side === 'party' }">{{ row.name }}</b>
        <small v-if="row.seat" class="dim">{{ $say(row.seat.text) }}</small>
        <span v-if="row.next" class="tag warning">{{ $t('aboard.next') }}</span>
        <span v-if="row.named" class="tag">{{ $t('add.named') }}</span>
        <span v-if="row.hidden" class="tag"><EyeOff :size="11" />{{ $t('tracker.hidden') }}</span>
        <span v-if="row.side === 'others'" class="tag">{{ $t('side.others') }}</span>
        <span v-else-if="row.side === 'party' && !row.player" class="tag party">{{ $t('side.ally') }}</span>
        <span v-for="({ text, tone }, index) in tags" :key="index" class="tag" :class="tone">
          {{ $say(text) }}
        </span>
        <span v-if="row.targeted" class="tag harm"><Crosshair :size="11" />{{ $t('tracker.target') }}</span>
      </span>
      <GaugeBar :gauge="row.gauge" :preview="row.preview" :party="row.side === 'party'" />
    </button>
    <TypedLine v-if="row.calling" />
  </li>
</template>

<style scoped>
/* In a crowd, the rows out of view are neither laid out nor painted. */
li:nth-child(n + 25) {
  contain-intrinsic-height: auto 43px;
  content-visibility: auto;
}
li {
  border-bottom: 1px solid color-mix(in srgb, var(--line) 55%, transparent);
  border-left: 3px solid transparent;
}
button {
  display: flex;
  align-items: center;
  gap: 8px;
  width: 100%;
  min-height: 43px;
  padding: 4px 12px 4px 11px;
}
.aboard {
  margin-left: 22px;
  border-left-color: var(--line);
}
.aboard button {
  min-height: 36px;
  padding-block: 2px;
}
small {
  font-size: 13px;
}
li:hover {
  background: var(--panel);
}
li.acting {
  border-left-color: var(--brass);
  background: var(--raised);
}
.marked {
  background: color-mix(in srgb, var(--brass) 10%, var(--ground));
}
.picked button {
  box-shadow: inset 0 0 0 1px var(--edge);
}
.targeted button {
  box-shadow: inset 0 0 0 1px var(--harm);
}
.initiative {
  display: flex;
  flex: none;
  align-items: center;
  min-width: 22px;
  color: var(--dim);
  font: 500 17px var(--display);
}
.marker {
  margin-left: -9px;
}
.acting .initiative {
  color: var(--brass);
}
.who {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px 5px;
  overflow-wrap: anywhere;
}
/* Several tags get the row's whole width, under the name and the gauge. */
.many-tags button {
  flex-wrap: wrap;
  gap: 2px 5px;
}
.many-tags .initiative {
  margin-right: 3px;
}
.many-tags .who {
  display: contents;
}
.many-tags b {
  flex: 1;
}
.many-tags button::after {
  content: '';
  flex-basis: 100%;
  margin-top: -2px;
}
.many-tags .tag {
  order: 1;
}
</style>
