<script setup lang="ts">
import { Circle, CircleCheck, Crosshair, EyeOff, Play, SquareCheck } from '@lucide/vue'
import { computed, useTemplateRef, watchPostEffect } from 'vue'
import { remindersOn } from '@shared/rules/fight/reminders'
import type { Gauge } from '@shared/rules/fight/rule-set'
import type { Figure } from '@shared/rules/games'
import { useWords } from '../words'
import CallLine from './CallLine.vue'
import GaugeBar from './GaugeBar.vue'
import { useSelection } from './selection'
import { hasActed, tagsBeside } from './standing'

const { figure } = defineProps<{ figure: Figure; preview?: Gauge }>()
const selection = useSelection()
const { $say } = useWords()

const acting = computed(() => selection.acting?.id === figure.id)
const picked = computed(() => selection.target?.id === figure.id)
const targeted = computed(() => picked.value && selection.actor !== undefined)

const marked = computed(() => selection.marks.includes(figure.id))
const calling = computed(() => selection.calling !== null && selection.subjects.at(-1)?.id === figure.id)

const gauge = computed(() => selection.rules.gauge(figure))
const tags = computed(() =>
  tagsBeside(gauge.value, [...selection.rules.tags(figure), ...remindersOn(figure)], $say),
)

const row = useTemplateRef('row')
watchPostEffect(
  () => (acting.value || picked.value || calling.value) && row.value?.scrollIntoView({ block: 'nearest' }),
)

// Stopping the mouse from focusing the row at all would stop a drag too.
const keepFocus = ({ currentTarget }: Event): unknown =>
  currentTarget instanceof HTMLElement && currentTarget.blur()

function pick({ shiftKey, ctrlKey, metaKey, target }: MouseEvent): void {
  if (shiftKey) selection.markThrough(figure.id)
  else if (ctrlKey || metaKey) selection.mark(figure.id)
  else selection.marks = []
  selection.aimAt(figure.id)
  if (target instanceof Element && target.closest('.gauge') && selection.weapon < 0) selection.calling = ''
}
</script>

<template>
  <li
    ref="row"
    :class="{ acting, picked, targeted, marked }"
    :aria-current="acting"
    :aria-label="figure.name"
  >
    <button @mouseup="keepFocus" @click="pick">
      <span v-if="figure.combatant" class="initiative">
        <Play v-if="acting" class="marker" :size="9" fill="currentColor" />
        <template v-if="figure.combatant.initiative !== null">{{ figure.combatant.initiative }}</template>
        <CircleCheck
          v-else-if="hasActed(figure)"
          :size="17"
          class="good"
          role="img"
          :aria-label="$t('tracker.acted')"
        />
        <Circle v-else :size="17" />
      </span>
      <span class="who grow">
        <SquareCheck v-if="marked" :size="15" class="warning" role="img" :aria-label="$t('tracker.marked')" />
        <b :class="{ party: figure.side === 'party' }">{{ figure.name }}</b>
        <span v-if="figure.combatant?.hidden" class="tag"
          ><EyeOff :size="11" />{{ $t('tracker.hidden') }}</span
        >
        <span v-if="figure.side === 'others'" class="tag">{{ $t('side.others') }}</span>
        <span v-else-if="figure.side === 'party' && !figure.player" class="tag party">{{
          $t('side.ally')
        }}</span>
        <span v-for="({ text, tone }, index) in tags" :key="index" class="tag" :class="tone">
          {{ $say(text) }}
        </span>
        <span v-if="targeted" class="tag harm"><Crosshair :size="11" />{{ $t('tracker.target') }}</span>
      </span>
      <GaugeBar :gauge="gauge" :preview="preview" :party="figure.side === 'party'" />
    </button>
    <CallLine v-if="calling" />
  </li>
</template>

<style scoped>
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
</style>
