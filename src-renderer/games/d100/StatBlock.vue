<script setup lang="ts">
import { computed } from 'vue'
import { translateNotes } from '@shared/import/note-labels'
import { signed } from '@shared/locales/message'
import { notedIn } from '@shared/rules/d100/abilities/names/features'
import { featureName } from '@shared/rules/d100/catalogue'
import { bonusFor, paces } from '@shared/rules/d100/characteristics'
import type { Creature, Feature } from '@shared/rules/d100/creature'
import { holds, sizeOf, suitNames } from '@shared/rules/d100/gear/suit'
import { skillName } from '@shared/rules/d100/skills'
import type { GameOptions } from '@shared/rules/games'
import StatStrip, { type StatCell } from '../../ui/StatStrip.vue'
import { useTranslation } from '../../core/translation'
import BlockAbilities from '../BlockAbilities.vue'
import CharacteristicStrip from './CharacteristicStrip.vue'
import { optionsIn } from './options'
import WeaponTable from './WeaponTable.vue'
import VehicleBlock from './vehicles/VehicleBlock.vue'

/** `brief` leaves out the prose, for paper, so nothing is repeated from the creatures `above`. */
const { creature, brief } = defineProps<{
  creature: Creature
  options?: GameOptions
  brief?: boolean
  above?: Creature[]
}>()
const { $t, $say, $sorted } = useTranslation()

const stats = computed((): StatCell[] => {
  const { magnitude, wounds, armour, fate, psyRating } = creature
  const size = sizeOf(creature)
  const pair = (right: number, left: number): string => (right === left ? `${right}` : `${right}/${left}`)
  const worn = [
    armour.head,
    armour.body,
    pair(armour.rightArm, armour.leftArm),
    pair(armour.rightLeg, armour.leftLeg),
  ]
  return [
    ...(magnitude ? [] : [{ label: $t('stat.wounds'), value: wounds }]),
    // On paper, a horde's Magnitude is on its track, and may differ from the bestiary's.
    ...(magnitude && !brief ? [{ label: $t('stat.magnitude'), value: magnitude }] : []),
    { label: $t('stat.toughness-bonus'), value: bonusFor(creature, 't') },
    magnitude
      ? { label: $t('stat.armour'), value: armour.body }
      : { label: $t('block.armour'), value: worn.join(' · ') },
    { label: $t('block.movement'), value: Object.values(paces(creature)).join('/') },
    ...(size ? [{ label: $t('block.size'), value: `${$t(`size.${size}`)} ${signed(10 * size)}` }] : []),
    ...(fate ? [{ label: $t('stat.fate'), value: fate }] : []),
    ...(psyRating ? [{ label: $t('block.psy-rating'), value: psyRating }] : []),
  ]
})

/** Half a page is too narrow for all seven, so Wounds, TB and armour then have a row to themselves. */
const strips = computed(() =>
  brief && stats.value.length > 6 ? [stats.value.slice(0, 3), stats.value.slice(3)] : [stats.value],
)

/** The figures above hold all of the suit but what craftsmanship adds to its points. */
const suit = computed(() => {
  const adds = creature.suit?.craftsmanship === 'best' && !holds(creature.suit, 'armour')
  return [...suitNames(creature).map($say), ...(adds ? [$t('gear.armour-plus-one')] : [])].join(', ')
})

const skills = computed(() =>
  $sorted(creature.skills, skillName).map((skill) =>
    [$say(skillName(skill)), ...(skill.bonus ? [signed(skill.bonus)] : [])].join(' '),
  ),
)

/** On paper, talents and traits are only named here: each has its line once, among the rules. */
const lists = computed(() => {
  const named = (features: Feature[]): string[] => (brief ? features.map(featureName).map($say) : [])
  const { talents, traits, prose } = notedIn(creature)
  return [
    { title: $t('block.skills'), names: skills.value },
    { title: $t('block.talents'), names: named([...creature.talents, ...talents]) },
    { title: $t('stat.traits'), names: named([...creature.traits, ...traits, ...prose]) },
  ].filter(({ names }) => names.length > 0)
})
</script>

<template>
  <VehicleBlock
    v-if="creature.vehicle"
    :creature="creature"
    :vehicle="creature.vehicle"
    :options="options"
    :brief="brief"
  />
  <div v-else class="block" :class="{ brief }">
    <div class="numbers">
      <CharacteristicStrip :creature="creature" />
      <StatStrip v-for="(row, index) in strips" :key="index" :stats="row" />
    </div>
    <WeaponTable
      v-if="creature.weapons.length > 0"
      :creature="creature"
      :options="optionsIn(options)"
      :brief="brief"
    />
    <p v-if="creature.primitiveArmour">{{ $t('editor.primitive-armour') }}</p>
    <p v-if="creature.suit">{{ suit }}</p>
    <p v-if="lists.length > 0">
      <template v-for="{ title, names } in lists" :key="title">
        <b>{{ title }}:</b> {{ names.join(', ') }}{{ brief ? '. ' : '' }}
      </template>
    </p>
    <BlockAbilities v-if="!brief" :creature="creature" :options="optionsIn(options)" />
    <p v-if="creature.notes && !brief" class="notes dim">{{ translateNotes($language(), creature.notes) }}</p>
  </div>
</template>

<style scoped src="../stat-block.css" />
