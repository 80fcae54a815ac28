<script setup lang="ts">
import { hasActed, isActing, isPartys } from '@shared/rules/fight/fighter'
import { RULE_SETS, type AnySituation, type AnyFighter } from '@shared/rules/games'
import { isVehicle, vehicleOf } from '@shared/rules/vehicles/aboard'
import { seatOf } from '@shared/rules/vehicles/seats'
import { SHEETS } from '../../games/sheets'
import { useTranslation } from '../../core/translation'
import FighterBoxes from './FighterBoxes.vue'
import { statusLine } from './status-line'

const { fighters, situation } = defineProps<{ fighters: AnyFighter[]; situation: AnySituation }>()

const { $t, $say } = useTranslation()
const [rules, sheet] = [RULE_SETS[situation.options.system], SHEETS[situation.options.system]]
const rolled = fighters.some(({ combatant }) => typeof combatant?.initiative === 'number')

function boxOf(fighter: AnyFighter): string | number | null | undefined {
  const { combatant } = fighter
  if (rolled) return combatant?.initiative
  return combatant?.arrives === undefined && hasActed(fighter) ? '×' : ''
}

function marksOf(fighter: AnyFighter): string[] {
  const { combatant, side } = fighter
  const seat = seatOf(fighter)
  return [
    seat !== undefined && $say(seat),
    isActing(fighter) && $t('sheet.acting'),
    !isPartys(fighter) && side !== 'foes' && $t(side === 'party' ? 'side.ally' : 'side.others'),
    combatant?.hidden && $t('sheet.hidden'),
    combatant?.arrives !== undefined && $t('sheet.arrives', { round: combatant.arrives }),
  ].filter((mark) => typeof mark === 'string')
}

function trackOf(fighter: AnyFighter): string {
  const { text, value, max } = rules.gauge(fighter)
  return $t('sheet.see-track', { gauge: text, value, max })
}
</script>

<template>
  <table>
    <thead>
      <tr>
        <th class="turn">{{ $t(rolled ? 'sheet.initiative' : sheet.turnBox) }}</th>
        <th class="name">{{ $t('common.name') }}</th>
        <th>{{ $t('stat.wounds') }}</th>
        <th class="state">{{ $t('sheet.conditions') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="fighter in fighters" :key="fighter.id">
        <td class="initiative">
          <b v-if="!isVehicle(fighter)">{{ boxOf(fighter) }}</b>
        </td>
        <th :class="{ aboard: vehicleOf(fighter) }">
          {{ fighter.name }}
          <template v-for="mark in marksOf(fighter)" :key="mark"><small>{{ mark }}</small>{{ ' ' }}</template>
        </th>
        <td v-if="sheet.isGroup(fighter)">{{ trackOf(fighter) }}</td>
        <td v-else><FighterBoxes :fighter="fighter" /></td>
        <td class="state">{{ statusLine(fighter, $say) }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
/* So that no name or condition, however long, can take the boxes' room. */
table {
  table-layout: fixed;
}
.turn {
  width: 10mm;
  white-space: nowrap;
}
.initiative b {
  display: block;
  width: 8mm;
  height: 4.2mm;
  outline: 1px solid;
  outline-offset: -1px;
  line-height: 4.2mm;
  white-space: nowrap;
  text-align: center;
}
.name {
  width: 17%;
}
.aboard {
  padding-left: 3.5mm;
  background: linear-gradient(#000 0 0) 1.5mm / 0.3mm 100% no-repeat;
}
.state {
  width: 16%;
  font-size: 7pt;
  line-height: 1.15;
}
small {
  display: inline-block;
  margin-left: 0.4mm;
  padding: 0 0.8mm;
  outline: 1px solid;
  border-radius: 1mm;
  font-size: 6.5pt;
  font-weight: 400;
}
</style>
