<script setup lang="ts">
import { Redo2, Undo2 } from '@lucide/vue'
import { computed, nextTick, onMounted, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { isIdleTurn } from '@shared/campaign/log-line'
import type { HistoryEntry } from '@shared/campaign/undo'
import type { Step } from '@shared/rules/fight/step'
import { bindCommands } from '../../core/commands'
import { useNavigation } from '../../core/navigation'
import { useCampaign } from '../../core/campaign/campaign'
import { useUndo } from '../../core/campaign/undo'
import StepLines from '../../card/StepLines.vue'
import { usePendingLine } from './pending-line'
import SideDrawer from '../../ui/SideDrawer.vue'
import LogLine from './LogLine.vue'

const PAGE = 40

const [undo, campaign, navigation] = [useUndo(), useCampaign(), useNavigation()]
const [lines, travel] = [useTemplateRef('lines'), useTemplateRef('travel')]
const shown = ref(PAGE)
const opened = shallowRef<{ entry: HistoryEntry; steps: Step[] }>()

const isLogged = (entry: HistoryEntry): boolean => !isIdleTurn(entry)

const entries = computed(() => undo.stacks.done.filter(isLogged).reverse())
const undone = computed(() => undo.stacks.undone.filter(isLogged))

// A new line must not arrive out of view. Only a log that was scrolled is touched, since scrolling forces a layout.
let scrolled: Element | undefined
function noteScroll({ target }: Event): void {
  scrolled = target instanceof Element && target.scrollTop > 0 ? target : undefined
}
watch(
  () => entries.value[0]?.id,
  () => scrolled?.scrollTo({ top: 0 }),
)

async function open(entry: HistoryEntry): Promise<void> {
  const steps = (await campaign.history?.change(entry.id))?.steps ?? []
  const title = steps.find(({ kind }) => kind === 'heading')
  opened.value = { entry, steps: steps.filter((step) => step !== title) }
  await nextTick()
  // Close has the focus, one Tab away from going back: an Enter out of habit must not undo whole rounds.
  travel.value?.closest('aside')?.querySelector('button')?.focus()
}

onMounted(async () => {
  const id = usePendingLine().take()
  const entry = id && (await campaign.history?.load(navigation.scope))?.done.find((each) => each.id === id)
  if (entry) await open(entry)
})

function goTo(entry: HistoryEntry): void {
  undo.goTo(entry)
  opened.value = undefined
}

function moveBy(by: number): void {
  const buttons = [...(lines.value?.querySelectorAll('button') ?? [])]
  buttons[buttons.findIndex((each) => each === document.activeElement) + by]?.focus()
}

const leave = ({ target }: Event): unknown => target instanceof HTMLElement && target.blur()

bindCommands({ log: { run: () => moveBy(1), when: () => entries.value.length > 0 } })
</script>

<template>
  <section class="log" :aria-label="$t('log.title')" @scroll="noteScroll">
    <h3 class="caption">{{ $t('log.title') }}</h3>
    <details v-if="undone.length > 0">
      <summary class="dim">{{ $t('log.undone', { n: undone.length }) }}</summary>
      <ol>
        <LogLine
          v-for="entry in undone.slice(-shown)"
          :key="entry.id"
          :entry="entry"
          undone
          @open="open(entry)"
        />
      </ol>
    </details>
    <ol
      ref="lines"
      aria-live="polite"
      @keydown.down.prevent="moveBy(1)"
      @keydown.up.prevent="moveBy(-1)"
      @keydown.esc="leave"
    >
      <LogLine v-for="entry in entries.slice(0, shown)" :key="entry.id" :entry="entry" @open="open(entry)" />
    </ol>
    <p v-if="entries.length === 0 && campaign.history?.stacks.has(navigation.scope)" class="dim">
      {{ $t('log.empty') }}
    </p>
    <button v-if="entries.length > shown" class="link" @click="shown += PAGE">{{ $t('log.earlier') }}</button>
  </section>
  <SideDrawer v-if="opened" class="wide" :title="$say(opened.entry.label)" @close="opened = undefined">
    <button
      v-if="opened.entry.id !== undo.stacks.done.at(-1)?.id"
      ref="travel"
      class="button travel"
      @click="goTo(opened.entry)"
    >
      <template v-if="undone.includes(opened.entry)"><Redo2 :size="16" />{{ $t('log.go-forward') }}</template>
      <template v-else><Undo2 :size="16" />{{ $t('log.go-back') }}</template>
    </button>
    <StepLines :steps="opened.steps" />
    <p v-if="opened.steps.length === 0" class="dim">{{ $t('log.no-working') }}</p>
  </SideDrawer>
</template>

<style scoped>
.log {
  contain: strict;
  flex: 1;
  min-height: 140px;
  overflow-y: auto;
  padding: 11px 16px;
}
h3,
summary {
  margin-bottom: 6px;
}
.travel {
  margin: 2px 0 8px;
}
.wide {
  --drawer: 580px;
}
</style>
