<script setup lang="ts">
import { groupBy } from '@shared/lists'
import { signed } from '@shared/locales/message'
import { featureName } from '@shared/rules/d100/catalogue'
import type { Fighter } from '@shared/rules/d100/game'
import { damageDice, magnitudeOf, shotsOf, sizeBonus } from '@shared/rules/d100/horde/horde'
import { heavyLoss, panicStageAt } from '@shared/rules/d100/horde/panic'
import { required } from '@shared/rules/fight/scene'
import { boxesFor } from '../../../print/sheet/boxes'
import TickBoxes from '../../../print/sheet/TickBoxes.vue'
import { DASH } from '../weapon-text'

const { fighter } = defineProps<{ fighter: Fighter }>()

const MOST_BOXES = 200

const horde = required(fighter.state.horde, 'horde')
const top = Math.max(horde.start, horde.magnitude)

const steps = boxesFor(top, MOST_BOXES, horde.magnitude).map((magnitude) => ({
  magnitude,
  size: sizeBonus(magnitude, fighter.situation.options),
  shots: shotsOf({ ...fighter, state: { ...fighter.state, horde: { ...horde, magnitude } } }),
  dice: damageDice(magnitude),
  nerve: panicStageAt(fighter, magnitude),
}))

/**
 * One row for each run of Magnitudes with the same effects. A huge horde's shots differ at every box, so show a
 * range.
 */
const bands = groupBy(steps, ({ size, shots, dice, nerve }) =>
  [size, top > MOST_BOXES || shots, dice, nerve].join(),
).map((band) => ({
  ...band[0],
  values: band.map(({ magnitude }) => magnitude),
  shots: [...new Set([band[0].shots, band.at(-1)?.shots])].join('–'),
}))
</script>

<template>
  <section>
    <h2>{{ $t('track.title', { who: fighter.name }) }}</h2>
    <p>
      {{ $t('stat.armour') }} {{ horde.armour }}.
      {{
        $t(panicStageAt(fighter, top) === 'fearless' ? 'nerve.fearless' : 'nerve.steady', {
          n: heavyLoss(fighter),
        })
      }}
      {{ horde.traits.map((trait) => $say(featureName(trait))).join(', ') }}
    </p>
    <table>
      <thead>
        <tr>
          <th>{{ $t('stat.magnitude') }}</th>
          <th v-for="column in ['size', 'shots', 'damage', 'panic'] as const" :key="column">
            {{ $t(`track.${column}`) }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ magnitude, values, size, shots, dice, nerve } in bands" :key="magnitude">
          <td><TickBoxes :values="values" :left="magnitudeOf(fighter)" /></td>
          <td>{{ signed(size) }}</td>
          <td>{{ shots }}</td>
          <td>{{ dice > 0 ? `+${$t('dice.formula', { count: dice, sides: 10, bonus: '' })}` : DASH }}</td>
          <td>{{ $t(`track.${nerve}`) }}</td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
td + td {
  white-space: nowrap;
}
</style>
