<script setup lang="ts">
import { computed } from 'vue'
import { armourAt, characteristic, toughnessBonus } from '@shared/rules/d100/characteristics'
import { featuresOf, lookUp } from '@shared/rules/d100/conditions/active'
import { LOCATIONS } from '@shared/rules/d100/creature'
import { featureName } from '@shared/rules/d100/catalogue'
import type { Fighter } from '@shared/rules/d100/game'
import { damageDice, shotsOf } from '@shared/rules/d100/horde/horde'
import { heavyLoss, panicStageAt } from '@shared/rules/d100/horde/panic'
import { gauge } from '@shared/rules/d100/view'
import RuleLink from '../../ui/RuleLink.vue'
import StatStrip, { type Stat } from '../../ui/StatStrip.vue'
import { useTranslation } from '../../core/translation'

const { fighter } = defineProps<{ fighter: Fighter }>()
const { $t, $say } = useTranslation()

const stats = computed((): Stat[] => {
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

const features = computed(() =>
  featuresOf(fighter).map((feature) => ({
    ...feature,
    title: featureName(feature),
    rule: lookUp(fighter, feature.id)?.entry.rule,
  })),
)
const others = computed(() => features.value.filter(({ rule }) => !rule))
</script>

<template>
  <StatStrip :stats="stats" />
  <p v-if="fighter.state.horde">
    <RuleLink rule="horde.panic">
      {{ $t(`nerve.${panicStageAt(fighter, fighter.state.horde.magnitude)}`, { n: heavyLoss(fighter) }) }}
    </RuleLink>
    <br />
    <RuleLink rule="horde.shooting" class="dim">
      {{ $t('facts.horde', { shots: shotsOf(fighter), dice: damageDice(fighter.state.horde.magnitude) }) }}
    </RuleLink>
  </p>
  <div v-if="features.length > others.length" class="row wrap">
    <template v-for="({ title, rule }, index) in features" :key="index">
      <RuleLink v-if="rule" :rule="rule" class="tag">{{ $say(title) }}</RuleLink>
    </template>
  </div>
  <details v-if="others.length > 0" class="dim">
    <summary>{{ $t('facts.by-hand', { n: others.length }) }}</summary>
    <span v-for="({ title, text }, index) in others" :key="index" :title="text">
      {{ index > 0 ? ', ' : '' }}{{ $say(title) }}
    </span>
  </details>
</template>
