<script setup lang="ts">
import { hasActed, isActing } from '@shared/rules/fight/fighter'
import { RULE_SETS, type AnyTable, type Figure } from '@shared/rules/games'
import { SHEETS } from '../../games/sheets'
import { useTranslation } from '../../core/translation'
import FigureBoxes from './FighterBoxes.vue'
import { statusLine } from './status-line'

const { figures, table } = defineProps<{ figures: Figure[]; table: AnyTable }>()

const { $t } = useTranslation()
const [rules, sheet] = [RULE_SETS[table.options.system], SHEETS[table.options.system]]
const rolled = figures.some(({ combatant }) => typeof combatant?.initiative === 'number')

function boxOf(figure: Figure): string | number | null | undefined {
  const { combatant } = figure
  if (rolled) return combatant?.initiative
  return combatant?.arrives === undefined && hasActed(figure) ? '×' : ''
}

function marksOf(figure: Figure): string[] {
  const { combatant, side, player } = figure
  return [
    isActing(figure) && $t('sheet.acting'),
    !player && side !== 'foes' && $t(side === 'party' ? 'side.ally' : 'side.others'),
    combatant?.hidden && $t('sheet.hidden'),
    combatant?.arrives !== undefined && $t('sheet.arrives', { round: combatant.arrives }),
  ].filter((mark) => typeof mark === 'string')
}

function trackOf(figure: Figure): string {
  const { text, value, max } = rules.gauge(figure)
  return $t('sheet.see-track', { gauge: text, value, max })
}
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
      <tr v-for="figure in figures" :key="figure.id">
        <td class="initiative">
          <b>{{ boxOf(figure) }}</b>
        </td>
        <th>
          {{ figure.name }}
          <template v-for="mark in marksOf(figure)" :key="mark"
            ><small>{{ mark }}</small
            >{{ ' ' }}</template
          >
        </th>
        <td v-if="sheet.isGroup(figure)">{{ trackOf(figure) }}</td>
        <td v-else><FigureBoxes :figure="figure" /></td>
        <td class="state">{{ statusLine(figure, $say) }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.initiative {
  width: 9mm;
}
.initiative b {
  display: block;
  width: 8mm;
  height: 4.6mm;
  border: 1px solid;
  line-height: 4.1mm;
  text-align: center;
}
.name {
  width: 18%;
}
.state {
  width: 18%;
  font-size: 7pt;
  line-height: 1.15;
}
small {
  padding: 0 0.8mm;
  border: 1px solid;
  border-radius: 1mm;
  font-size: 6.5pt;
  font-weight: 400;
  white-space: nowrap;
}
</style>
