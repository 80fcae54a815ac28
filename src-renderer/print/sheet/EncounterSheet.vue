<script setup lang="ts">
import type { Component } from 'vue'
import type { SheetJob } from '@shared/channels/sheets'
import { groupBy } from '@shared/lists'
import { SIDES } from '@shared/rules/fight/scene'
import { LASTING, type AnySituation } from '@shared/rules/games'
import { withOccupantsUnder } from '@shared/rules/vehicles/order'
import { SHEETS } from '../../games/sheets'
import { useTranslation } from '../../core/translation'
import { resetFight, allCombatants } from './combatants'
import CreatureBlock from './CreatureBlock.vue'
import { descriptionsOf, paragraphsOf } from './paragraphs'
import SheetFrame from './SheetFrame.vue'
import SheetRoster from './SheetRoster.vue'
import SheetRules from './SheetRules.vue'
import TablesSheet from './TablesSheet.vue'

const { job, situation } = defineProps<{
  job: SheetJob
  situation: AnySituation
  notes: string
  mapSheet?: Component
}>()

const { $t } = useTranslation()
const shown = job.blank ? resetFight(situation) : situation
const sheet = SHEETS[situation.options.system]
const combatants = allCombatants(shown)
// Without initiative, sort by side, then by round of arrival, then by name.
const fighters = combatants.some(({ combatant }) => typeof combatant?.initiative === 'number')
  ? combatants
  : combatants.toSorted(
      (a, b) =>
        SIDES.indexOf(a.side) - SIDES.indexOf(b.side) ||
        (a.combatant?.arrives ?? 0) - (b.combatant?.arrives ?? 0) ||
        a.name.localeCompare(b.name, job.language, { numeric: true }),
    )
const kinds = groupBy(fighters, ({ creature }) => creature).sort(
  ([a], [b]) => Number(a.player) - Number(b.player),
)
const creatures = kinds.map(([{ creature }]) => creature)

const { fight } = situation.scene
const encounter = !job.blank && fight?.encounter
const stage = encounter ? [$t(`stage.${encounter.status}`, { round: encounter.round })] : []
const metres = fight?.encounter.map ? undefined : fight?.encounter.range
const range = metres === undefined ? [] : [$t('sheet.range', { n: metres })]
const rules = paragraphsOf(
  [
    ...(job.descriptions ? descriptionsOf(fighters, job.language, job.rules) : []),
    ...(job.rules ? sheet.rulesFor(fighters) : []),
  ],
  job.language,
)
const isAnyUnconfirmed = rules.some(({ parts }) => parts.some(({ text }) => text.includes('†')))
</script>

<template>
  <SheetFrame
    :title="job.title"
    :aside="[job.campaign, ...stage, ...range].join(' · ')"
    :notes="notes.trim()"
  >
    <SheetRoster :fighters="withOccupantsUnder(fighters)" :situation="shown" />
    <component :is="sheet.Shared" :situation="shown" :blank="job.blank" />
    <component
      :is="sheet.GroupTrack"
      v-for="each in fighters.filter(sheet.isGroup)"
      :key="each.id"
      :fighter="each"
      class="whole"
    />

    <h2>{{ $t('sheet.stat-blocks') }}</h2>
    <div class="blocks">
      <CreatureBlock
        v-for="([first, ...others], index) in kinds"
        :key="first.id"
        :creature="
          others.length > 0 && !first.player ? first.creature : LASTING[first.creature.system].profile(first)
        "
        :options="situation.options"
        :above="creatures.slice(0, index)"
        :aside="
          others.length > 0 ? `×${others.length + 1}` : first.name === first.creature.name ? '' : first.name
        "
      />
    </div>

    <template v-if="rules.length > 0">
      <h2>{{ $t('sheet.rules') }}</h2>
      <div class="columns">
        <SheetRules :paragraphs="rules" />
        <p v-if="isAnyUnconfirmed" class="dim">{{ $t('rules.unconfirmed') }}</p>
      </div>
    </template>
  </SheetFrame>

  <SheetFrame
    v-if="job.map && fight?.encounter.map"
    :title="$t('map.sheet-title', { title: job.title })"
    :aside="job.campaign"
  >
    <component
      :is="mapSheet"
      :map="job.blank ? { ...fight.encounter.map, worn: {} } : fight.encounter.map"
      :drawings="Object.values(fight.drawings ?? {})"
      :fighters="fighters"
      :picture="job.picture"
    />
  </SheetFrame>

  <SheetFrame v-if="job.tables" :title="$t('sheet.tables', { title: job.title })" :aside="job.campaign">
    <TablesSheet
      :tables="sheet.tablesFor(fighters)"
      :rules="paragraphsOf(sheet.rarerRulesFor(fighters), job.language, rules)"
    />
  </SheetFrame>
</template>
