<script setup lang="ts">
import type { RuleSet } from '@shared/rules/fight/rule-set'
import type { AnyGame, Figure } from '@shared/rules/games'
import type { Sheet } from '../games/sheets'
import { hasActed, tagsBeside } from '../tracker/standing'
import { useWords } from '../words'
import { boxesFor } from './boxes'
import TickBoxes from './TickBoxes.vue'

const { figures, rules } = defineProps<{
  figures: Figure[]
  rules: RuleSet<AnyGame>
  sheet: Sheet<AnyGame>
}>()

const MOST_BOXES = 60
const { $say } = useWords()
const rolled = figures.some(({ combatant }) => typeof combatant?.initiative === 'number')
const rows = figures.map((figure) => {
  const gauge = rules.gauge(figure)
  return { figure, gauge, tags: tagsBeside(gauge, rules.tags(figure), $say) }
})
</script>

<template>
  <table>
    <thead>
      <tr>
        <th>{{ $t(rolled ? 'sheet.initiative' : sheet.turnBox) }}</th>
        <th class="name">{{ $t('common.name') }}</th>
        <th>{{ $t('stat.wounds') }}</th>
        <th class="state">{{ $t('sheet.conditions') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ figure, gauge, tags } in rows" :key="figure.id">
        <td class="initiative">
          <b>{{ !rolled && hasActed(figure) ? '×' : figure.combatant?.initiative }}</b>
        </td>
        <th>{{ figure.name }}</th>
        <td v-if="sheet.isGroup(figure)">
          {{ $t('sheet.see-track', { gauge: gauge.text, value: gauge.value, max: gauge.max }) }}
        </td>
        <td v-else>
          <TickBoxes :values="boxesFor(gauge.max, MOST_BOXES)" :left="gauge.value" />
          <span v-for="({ text, left, max }, index) in sheet.tracks(figure)" :key="index" class="track">
            <span class="dim">{{ $say(text) }}</span><TickBoxes
              :values="boxesFor(max, MOST_BOXES)"
              :left="left"
            />
          </span>
        </td>
        <td>{{ [gauge.note ?? [], ...tags.map(({ text }) => text)].flat().map($say).join(', ') }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.initiative {
  width: 11mm;
}
.initiative b {
  display: block;
  width: 9mm;
  height: 6mm;
  border: 1px solid;
  line-height: 5.5mm;
  text-align: center;
}
.track {
  display: inline-flex;
  align-items: center;
  gap: 1mm;
  margin: 0.6mm 3mm 0 0;
}
.name {
  width: 22%;
}
.state {
  width: 16%;
}
</style>
