<script setup lang="ts">
import type { Component } from 'vue'
import type { SheetJob } from '@shared/channels/sheets'
import { withRules } from '@shared/rules/games'
import CreatureBlock from './CreatureBlock.vue'
import EncounterSheet from './EncounterSheet.vue'
import PartySheet from './PartySheet.vue'
import SheetFrame from './SheetFrame.vue'

/** `mapSheet` is loaded beforehand, and only for a fight with a map. */
const { job } = defineProps<{ job: SheetJob; mapSheet?: Component }>()
const { content } = job
</script>

<template>
  <EncounterSheet
    v-if="content.kind === 'encounter'"
    :job="job"
    :situation="withRules(content.situation)"
    :notes="content.notes"
    :map-sheet="mapSheet"
  />
  <SheetFrame v-else :title="job.title" :aside="job.campaign">
    <PartySheet
      v-if="content.kind === 'party'"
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
  </SheetFrame>
</template>
