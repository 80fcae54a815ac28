<script setup lang="ts">
import { computed } from 'vue'
import { translateNotes } from '@shared/import/note-labels'
import type { GameOptions } from '@shared/rules/games'
import { DERIVED, type Creature, type Weapon } from '@shared/rules/wng/creature'
import { sayBeyondProfile } from '@shared/bestiary/power-wording/wng'
import { listedAs } from '@shared/rules/wng/psychic/library'
import { classAt, derivedFor, listedPools } from '@shared/rules/wng/values'
import { withStop } from '@shared/text'
import StatStrip, { type StatCell } from '../../ui/StatStrip.vue'
import { useTranslation } from '../../core/translation'
import { abilityLines } from '../ability-lines'
import BlockAbilities from '../BlockAbilities.vue'
import AttributeStrip from './AttributeStrip.vue'
import { optionsIn } from './options'
import { tierIn } from './tier'
import VehicleNumbers from './vehicles/VehicleNumbers.vue'
import { weaponProfile } from './weapon-text'

/** `brief` leaves out the notes, for paper. */
const {
  creature,
  options,
  brief,
  above = [],
} = defineProps<{
  creature: Creature
  options?: GameOptions
  brief?: boolean
  /** The creatures printed before it. An ability that one of them has is not written out again. */
  above?: Creature[]
}>()
const { $t, $say, $sorted } = useTranslation()

const stats = computed((): StatCell[] =>
  DERIVED.map((key) => ({
    label: $t(`wng-brief.${key}`),
    title: $t(`wng.derived.${key}`),
    value: derivedFor(creature, key, tierIn(options)) ?? '–',
  })),
)

/** On paper, only the class at the campaign's Tier matters. */
const classNow = computed(() =>
  brief && options?.system === 'wng' && creature.classes.some(Boolean)
    ? classAt(creature, tierIn(options))
    : null,
)

const facts = computed(() => {
  const { size, armour, invulnerable, flight, keywords } = creature
  return [
    classNow.value && $t(`wng.class.${classNow.value}`),
    size !== 'average' && $t(`wng.size.${size}`),
    armour > 0 && `${$t('wng-panel.armour')} ${armour}`,
    invulnerable && $t('wng-panel.invulnerable'),
    flight !== null && `${$t('wng-panel.flight')} ${flight}`,
    ...keywords,
  ].filter(Boolean)
})

const classes = computed(() =>
  creature.classes.flatMap((rank, index) => (rank ? `${index + 1} ${$t(`wng.class.${rank}`)}` : [])),
)

const pools = computed(() => {
  const { usual, others } = listedPools(creature)
  return [
    ...(usual === null ? [] : [`${$t('wng-panel.default-pool')} ${usual}`]),
    ...$sorted(
      others.map(([skill, pool]) => `${$t(`wng.skill.${skill}`)} ${pool}`),
      String,
    ),
  ]
})

function powerText(weapon: Weapon): string {
  const text = $say(sayBeyondProfile(weapon, brief)).trim()
  return text && `· ${text}`
}

/** A shorter text is quicker to read again than to look up. */
const WORTH_A_REFERENCE = 80

const abilities = computed(() =>
  abilityLines(creature, optionsIn(options)).map(({ ability: { key, text: written }, name, text }) => {
    const words = $say(text)
    const holder =
      words.length > WORTH_A_REFERENCE &&
      above.find(
        (other) =>
          other.abilities.some((each) => each.text === written) &&
          abilityLines(other, optionsIn(options)).some((each) => $say(each.text) === words),
      )
    return { key, name, text: holder ? $t('paper.as-above', { name: holder.name }) : words }
  }),
)
</script>

<template>
  <div class="block" :class="{ brief }">
    <VehicleNumbers v-if="creature.vehicle" :creature="creature" :vehicle="creature.vehicle" />
    <template v-else>
      <div class="numbers">
        <AttributeStrip :creature="creature" />
        <StatStrip :stats="stats" />
      </div>
      <p v-if="facts.length > 0">{{ facts.join(' · ') }}</p>
      <p v-if="classes.length > 0 && !classNow">
        <b>{{ $t('wng-panel.classes') }}:</b> {{ classes.join(', ') }}
      </p>
      <p v-if="pools.length > 0"><b>{{ $t('wng-panel.pools') }}:</b> {{ pools.join(', ') }}</p>
    </template>
    <p v-for="weapon in creature.weapons" :key="weapon.id">
      <b>{{ weapon.name }}:</b> {{ $say(weaponProfile(weapon, creature.attributes.strength)) }}
      <span v-if="weapon.power || listedAs(weapon)" class="dim">{{ powerText(weapon) }}</span>
      <span v-if="weapon.notes && !brief"> · {{ weapon.notes }}</span>
    </p>
    <template v-if="brief">
      <p v-for="{ key, name, text } in abilities" :key="key"><b>{{ withStop($say(name)) }}</b> {{ text }}</p>
    </template>
    <BlockAbilities v-else :creature="creature" :options="optionsIn(options)" />
    <p v-if="creature.notes && !brief" class="notes dim">{{ translateNotes($language(), creature.notes) }}</p>
  </div>
</template>

<style scoped src="../stat-block.css" />
