<script setup lang="ts">
import type { SheetJob } from '@shared/channels/sheets'
import { withRules } from '@shared/rules/games'
import CreatureBlock from './CreatureBlock.vue'
import EncounterSheet from './EncounterSheet.vue'
import PartySheet from './PartySheet.vue'

const { job } = defineProps<{ job: SheetJob }>()
const { content } = job
const encounter = content.kind === 'encounter' && !job.blank && content.situation.scene.fight?.encounter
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
  <EncounterSheet
    v-if="content.kind === 'encounter'"
    :job="job"
    :situation="withRules(content.situation)"
    :notes="content.notes"
  />
  <PartySheet
    v-else-if="content.kind === 'party'"
    :job="job"
    :situation="withRules(content.situation)"
    :notes="content.notes"
  />
  <div v-else class="blocks">
    <CreatureBlock
      v-for="(creature, index) in content.creatures"
      :key="index"
      :creature="creature"
      :options="content.options"
      :described="job.descriptions"
      :aside="creature.faction"
      alone
    />
  </div>
</template>

<style scoped>
header {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 6mm;
  break-after: avoid;
}
header + .blocks {
  padding-top: 1.5mm;
  border-top: 1.5px solid;
}
</style>
