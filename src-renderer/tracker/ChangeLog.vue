<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import type { Change } from '@shared/campaign/change'
import type { Entry } from '@shared/campaign/undo'
import { useCampaign } from '../campaign/campaign'
import { useUndo } from '../campaign/undo'
import StepLines from '../card/StepLines.vue'
import SideDrawer from '../ui/SideDrawer.vue'

const PAGE = 40
const OUTCOMES_SHOWN = 5

const [undo, campaign] = [useUndo(), useCampaign()]
const shown = ref(PAGE)
const opened = shallowRef<Change>()

const isIdleTurn = ({ label, summary, hasWorking }: Entry): boolean =>
  typeof label !== 'string' && label.key === 'fight.turn-ends' && summary.length === 0 && !hasWorking

const entries = computed(() => undo.stacks.done.filter((entry) => !isIdleTurn(entry)).reverse())

/** Where there are too many, misses and the like go first. */
function outcomesOf({ summary }: Entry): Entry['summary'] {
  const weighty = summary.filter(({ tone }) => tone !== 'plain')
  return (summary.length > OUTCOMES_SHOWN && weighty.length > 0 ? weighty : summary).slice(-OUTCOMES_SHOWN)
}

/** What the GM wrote may already end in a stop. */
const sentence = (words: string): string => (/[.!?…]["”»)]?$/.test(words.trim()) ? words : `${words}.`)

async function open({ id }: Entry): Promise<void> {
  opened.value = await campaign.history?.change(id)
}
</script>

<template>
  <section class="log" :aria-label="$t('log.title')">
    <h3 class="caption">{{ $t('log.title') }}</h3>
    <ol aria-live="polite">
      <li v-for="entry in entries.slice(0, shown)" :key="entry.id">
        <span v-if="entry.round" class="dim">{{ $t('log.round', { n: entry.round }) }}</span>
        <span>{{ sentence($say(entry.label)) }}</span>
        <span v-for="({ text, tone }, index) in outcomesOf(entry)" :key="index" :class="tone">
          {{ sentence($say(text)) }}
        </span>
        <span v-if="entry.typed" class="tag party">{{ $t('card.typed') }}</span>
        <button v-if="entry.hasWorking" class="link" @click="open(entry)">{{ $t('log.working') }}</button>
      </li>
    </ol>
    <p v-if="entries.length === 0" class="dim">{{ $t('log.empty') }}</p>
    <button v-if="entries.length > shown" class="link" @click="shown += PAGE">{{ $t('log.earlier') }}</button>
  </section>
  <SideDrawer v-if="opened" class="wide" :title="$say(opened.label)" @close="opened = undefined">
    <StepLines :steps="opened.steps.slice(1)" />
  </SideDrawer>
</template>

<style scoped>
.log {
  flex: 1;
  min-height: 140px;
  overflow-y: auto;
  padding: 11px 16px;
}
li {
  padding: 5px 0;
}
li + li {
  border-top: 1px solid color-mix(in srgb, var(--line) 55%, transparent);
}
li > * {
  margin-right: 4px;
}
.plain {
  color: var(--dim);
}
.result {
  font-weight: 600;
}
.wide {
  --drawer: 580px;
}
</style>
