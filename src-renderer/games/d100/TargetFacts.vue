<script setup lang="ts">
import { computed } from 'vue'
import { isKeyOf } from '@shared/lists'
import { featureName } from '@shared/rules/d100/catalogue'
import { armourAt, characteristic, toughnessBonus } from '@shared/rules/d100/characteristics'
import { LOCATIONS } from '@shared/rules/d100/creature'
import { catalogueOf, type Fighter } from '@shared/rules/d100/game'
import { damageDice, shotsOf } from '@shared/rules/d100/horde/horde'
import { heavyLoss, panicStageAt } from '@shared/rules/d100/horde/panic'
import { gauge } from '@shared/rules/d100/view'
import RuleLink from '../../ui/RuleLink.vue'
import StatStrip, { type StatCell } from '../../ui/StatStrip.vue'
import { useTranslation } from '../../core/translation'
import VehicleFacts from './vehicles/VehicleFacts.vue'

const { fighter } = defineProps<{ fighter: Fighter }>()
const { $t, $say } = useTranslation()

const stats = computed((): StatCell[] => {
  const armour = LOCATIONS.map((location) => armourAt(fighter, location))
  const [least, most] = [Math.min(...armour), Math.max(...armour)]
  const title = LOCATIONS.map((location, index) => `${$t(`location.${location}`)} ${armour[index]}`).join(
    ', ',
  )
  const { text, value } = gauge(fighter)
  return [
    { label: $say(text), value },
    { label: $t('stat.armour'), value: least === most ? most : `${least}–${most}`, title },
    { label: $t('stat.toughness-bonus'), value: toughnessBonus(fighter) },
    { label: $t('short.wp'), value: characteristic(fighter, 'wp') },
  ]
})

/** A horde's traits are not all on its stat block: the GM can give it more. */
const hordeTraits = computed(() =>
  (fighter.state.horde?.traits ?? []).flatMap((feature) => {
    const { hordeTraits } = catalogueOf(fighter)
    return isKeyOf(hordeTraits, feature.id)
      ? [{ name: featureName(feature), rule: hordeTraits[feature.id].rule }]
      : []
  }),
)
</script>

<template>
  <VehicleFacts v-if="fighter.creature.vehicle" :fighter="fighter" />
  <StatStrip v-else :stats="stats" />
  <p v-if="fighter.state.horde">
    <RuleLink rule="horde.panic">
      {{ $t(`nerve.${panicStageAt(fighter, fighter.state.horde.magnitude)}`, { n: heavyLoss(fighter) }) }}
    </RuleLink>
    <br />
    <RuleLink rule="horde.shooting" class="dim">
      {{ $t('facts.horde', { shots: shotsOf(fighter), dice: damageDice(fighter.state.horde.magnitude) }) }}
    </RuleLink>
  </p>
  <div v-if="hordeTraits.length > 0" class="row wrap">
    <RuleLink v-for="({ name, rule }, index) in hordeTraits" :key="index" :rule="rule" class="tag">
      {{ $say(name) }}
    </RuleLink>
  </div>
</template>
