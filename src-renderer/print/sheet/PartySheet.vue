<script setup lang="ts">
import type { SheetJob } from '@shared/channels/sheets'
import { everyone, isPartys } from '@shared/rules/fight/fighter'
import { LASTING, type AnySituation } from '@shared/rules/games'
import { resetFight } from './combatants'
import CreatureBlock from './CreatureBlock.vue'
import FighterBoxes from './FighterBoxes.vue'
import { statusLine } from './status-line'

const { job, situation } = defineProps<{
  job: SheetJob
  situation: AnySituation
  notes: Record<string, string>
}>()
const party = everyone(job.blank ? resetFight(situation) : situation).filter(isPartys)
</script>

<template>
  <div class="blocks">
    <CreatureBlock
      v-for="fighter in party"
      :key="fighter.id"
      :creature="LASTING[situation.options.system].profile(fighter)"
      :options="situation.options"
      :described="job.descriptions"
    >
      <p v-if="job.descriptions && notes[fighter.id]" class="prose dim">{{ notes[fighter.id] }}</p>
      <FighterBoxes :fighter="fighter" class="tracks" labelled />
      <p class="conditions"><b>{{ $t('sheet.conditions') }}:</b> {{ statusLine(fighter, $say) }}</p>
    </CreatureBlock>
  </div>
</template>

<style scoped>
.tracks {
  margin-top: 1.2mm;
}
.conditions {
  margin: 1.2mm 0 4mm;
}
</style>
