<script setup lang="ts">
import { computed } from 'vue'
import { sayBeyondProfile } from '@shared/bestiary/power-wording/d100'
import { formula, sayFormula } from '@shared/rules/dice/formula'
import { bonusFor } from '@shared/rules/d100/characteristics'
import type { Creature, Weapon } from '@shared/rules/d100/creature'
import { carriedBy } from '@shared/rules/d100/gear/carried'
import { totalProfile } from '@shared/rules/d100/gear/fit'
import { weaponName } from '@shared/rules/d100/melee/unarmed'
import type { Options } from '@shared/rules/d100/options'
import { isPower, powerOf, scaledProfile } from '@shared/rules/d100/psychic/power'
import { useTranslation } from '../../core/translation'
import { mountNames } from './vehicles/text'
import { damageText, gearNames, DASH, qualityNames, rangeText, rateText, reloadText } from './weapon-text'

const { creature, options } = defineProps<{ creature: Creature; options: Options; brief?: boolean }>()
const { $t, $say } = useTranslation()
const shown = (weapon: Weapon): Weapon =>
  totalProfile(scaledProfile(weapon, creature, options), options.family)
const weapons = computed(() => carriedBy(creature).map(shown))
const featuresOf = (weapon: Weapon): string =>
  [...mountNames(weapon, creature), ...qualityNames(weapon), ...gearNames(weapon)].map($say).join(', ')

const COLUMNS = ['weapon', 'range', 'rate', 'damage', 'penetration', 'clip', 'reload', 'qualities'] as const

/** A weapon as one line of text, for the printed sheet. */
function lineOf(weapon: Weapon): string {
  const labelled = (column: (typeof COLUMNS)[number], value: string | number): string =>
    value === DASH ? DASH : `${$t(`column.${column}`)}\u00A0${value}`
  const damage = $say(damageText(weapon, bonusFor(creature, 's')))
  const parts = [
    $say(rangeText(weapon)),
    $say(rateText(weapon)),
    weapon.addsStrength && damage !== DASH ? `${damage} ${$t('block.with-strength')}` : damage,
    labelled('penetration', damage === DASH ? DASH : $say(sayFormula(formula(weapon.penetration)))),
    labelled('clip', weapon.clip ?? DASH),
    labelled('reload', $say(reloadText(weapon))),
    featuresOf(weapon),
  ]
  return parts.filter((part) => part && part !== DASH).join(' · ')
}
</script>

<template>
  <template v-if="brief">
    <p v-for="weapon in carriedBy(creature)" :key="weapon.id">
      <b>{{ $say(weaponName(weapon)) }}:</b> {{ lineOf(shown(weapon)) }}
      <template v-if="isPower(weapon)">· {{ $say(sayBeyondProfile(powerOf(weapon, options))) }}</template>
    </p>
  </template>
  <table v-else>
    <thead>
      <tr>
        <th v-for="column in COLUMNS" :key="column">{{ $t(`column.${column}`) }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="weapon in weapons" :key="weapon.id" :title="weapon.notes">
        <th>{{ $say(weaponName(weapon)) }}</th>
        <td>{{ $say(rangeText(weapon)) }}</td>
        <td>{{ $say(rateText(weapon)) }}</td>
        <td>
          <span class="damage">{{ $say(damageText(weapon, bonusFor(creature, 's'))) }}</span>{{ ' ' }}
          <small v-if="weapon.addsStrength" class="dim">{{ $t('block.with-strength') }}</small>
        </td>
        <td>{{ $say(sayFormula(formula(weapon.penetration))) }}</td>
        <td>{{ weapon.clip ?? DASH }}</td>
        <td>{{ $say(reloadText(weapon)) }}</td>
        <td class="qualities">{{ featuresOf(weapon) }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  border-collapse: collapse;
}
th,
td {
  padding: 0.2em 0.6em 0.2em 0;
  border-bottom: 1px solid var(--line);
  text-align: left;
  vertical-align: baseline;
}
thead th {
  color: var(--dim);
  font-size: 0.88em;
  font-weight: 400;
}
small,
.damage {
  white-space: nowrap;
}

/* Too narrow for eight columns: the name and the qualities each take a line. */
@container (width < 600px) {
  tr {
    display: grid;
    grid-template-columns: 5.4fr 4fr 7.6fr 3fr 4.2fr 4.8fr;
    column-gap: 0.4em;
    padding: 0.2em 0;
    border-bottom: 1px solid var(--line);
  }
  th,
  td {
    min-width: 0;
    padding: 0;
    border: 0;
  }
  .damage {
    white-space: normal;
  }
  tbody th,
  .qualities {
    grid-column: 1 / -1;
  }
  thead th:is(:first-child, :last-child) {
    display: none;
  }
}
</style>
