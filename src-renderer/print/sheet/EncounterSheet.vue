<script setup lang="ts">
import type { SheetJob } from '@shared/channels/sheets'
import { groupBy } from '@shared/lists'
import { SIDES } from '@shared/rules/fight/scene'
import type { AnySituation } from '@shared/rules/games'
import { SHEETS } from '../../games/sheets'
import { resetFight, allCombatants } from './combatants'
import CreatureBlock from './CreatureBlock.vue'
import SheetRoster from './SheetRoster.vue'
import SheetRules from './SheetRules.vue'

const { job, situation } = defineProps<{ job: SheetJob; situation: AnySituation; notes: string }>()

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
</script>

<template>
  <SheetRoster :fighters="fighters" :situation="shown" />
  <component :is="sheet.Pools" v-if="sheet.Pools" :situation="shown" :blank="job.blank" />
  <component
    :is="sheet.GroupTrack"
    v-for="each in fighters.filter(sheet.isGroup)"
    :key="each.id"
    :fighter="each"
  />

  <h2>{{ $t('sheet.stat-blocks') }}</h2>
  <div class="blocks">
    <CreatureBlock
      v-for="[first, ...others] in kinds"
      :key="first.id"
      :creature="first.creature"
      :options="situation.options"
      :aside="
        others.length > 0 ? `×${others.length + 1}` : first.name === first.creature.name ? '' : first.name
      "
    />
  </div>

  <SheetRules :fighters="fighters" :job="job" :sheet="sheet" />

  <section class="notes">
    <h2>{{ $t('encounter.notes') }}</h2>
    <p class="prose">{{ notes }}</p>
    <hr />
  </section>
</template>

<style scoped>
.notes {
  break-inside: avoid;
}
hr {
  height: 5.5mm;
  border: solid var(--line);
  border-width: 0 0 1px;
}
</style>
