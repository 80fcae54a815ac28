<script setup lang="ts">
import type { SheetJob } from '@shared/channels/sheets'
import { everyone } from '@shared/rules/fight/fighter'
import type { AnyTable } from '@shared/rules/games'
import { resetFight } from './combatants'
import CreatureBlock from './CreatureBlock.vue'
import FigureBoxes from './FighterBoxes.vue'
import { statusLine } from './status-line'

const { job, table } = defineProps<{ job: SheetJob; table: AnyTable; notes: Record<string, string> }>()
const party = everyone(job.blank ? resetFight(table) : table).filter(({ player }) => player)
</script>

<template>
  <div class="blocks">
    <CreatureBlock
      v-for="figure in party"
      :key="figure.id"
      :creature="figure.creature"
      :options="table.options"
      :described="job.descriptions"
    >
      <p v-if="job.descriptions && notes[figure.id]" class="prose dim">{{ notes[figure.id] }}</p>
      <FigureBoxes :figure="figure" class="boxes" labelled />
      <p class="conditions">
        <b>{{ $t('sheet.conditions') }}:</b> {{ statusLine(figure, $say) }}
      </p>
    </CreatureBlock>
  </div>
</template>

<style scoped>
.boxes {
  margin-top: 1.2mm;
}
.conditions {
  margin: 1.2mm 0 4mm;
}
</style>
