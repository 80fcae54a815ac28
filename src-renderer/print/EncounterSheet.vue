<script setup lang="ts">
import type { SheetJob } from '@shared/channels/sheets'
import { groupBy } from '@shared/lists'
import { everyone } from '@shared/rules/fight/participant'
import { RULE_SETS } from '@shared/rules/games'
import { SHEETS } from '../games/sheets'
import { useWords } from '../words'
import SheetRoster from './SheetRoster.vue'

const { job } = defineProps<{ job: SheetJob }>()
const { $t, $say } = useWords()

const { table } = job
const [rules, sheet] = [RULE_SETS[table.options.system], SHEETS[table.options.system]]
const figures = everyone(table)
const groups = figures.filter(sheet.isGroup)
const kinds = groupBy(figures, ({ creature }) => creature).sort(
  ([a], [b]) => Number(a.player) - Number(b.player),
)
const needed = sheet
  .rulesFor(figures)
  .map(({ rule, only, lines }) => {
    const all = lines?.map($say) ?? $t(`explain.${rule}`).split('\n')
    const kept = all.filter((line) => only?.some((name) => line.startsWith($say(name))) ?? true)
    return { title: $t(`rule.${rule}`), text: kept.join(' ') }
  })
  .filter(({ text }) => text)
const encounter = table.scene.fight?.encounter
</script>

<template>
  <header>
    <h1>{{ job.title }}</h1>
    <p class="dim">
      {{ job.campaign }}
      <template v-if="encounter">
        · {{ $t(`stage.${encounter.status}`, { round: encounter.round }) }}</template
      >
    </p>
  </header>
  <SheetRoster :figures="figures" :rules="rules" :sheet="sheet" />
  <component :is="sheet.Pools" v-if="sheet.Pools" :table="table" />
  <component :is="sheet.GroupTrack" v-for="each in groups" :key="each.id" :figure="each" />

  <h2>{{ $t('sheet.stat-blocks') }}</h2>
  <section v-for="[first, ...others] in kinds" :key="first.id" class="block">
    <h3>{{ first.creature.name }}{{ others.length > 0 ? ` ×${others.length + 1}` : '' }}</h3>
    <component :is="sheet.StatBlock" :creature="first.creature" :options="table.options" brief />
  </section>

  <h2>{{ $t('sheet.rules') }}</h2>
  <div class="rules">
    <p v-for="{ title, text } in needed" :key="title">
      <b>{{ title }}.</b> {{ text }}
    </p>
    <p v-if="needed.some(({ text }) => text.includes('†'))" class="dim">{{ $t('rules.unconfirmed') }}</p>
  </div>

  <section class="notes">
    <h2>{{ $t('encounter.notes') }}</h2>
    <p>{{ encounter?.notes }}</p>
    <hr v-for="n in 3" :key="n" />
  </section>
</template>

<style scoped>
header {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 6mm;
}
.block,
.notes {
  break-inside: avoid;
}
.block + .block {
  margin-top: 2.5mm;
  padding-top: 1mm;
  border-top: 1px solid;
}
.rules {
  columns: 2;
  column-gap: 6mm;
  font-size: 7.5pt;
}
.rules p {
  margin-bottom: 1mm;
}
.notes p {
  white-space: pre-wrap;
}
hr {
  height: 6mm;
  border: solid var(--line);
  border-width: 0 0 1px;
}
</style>
