<script setup lang="ts">
import { Check, Play, Skull, Truck, Users } from '@lucide/vue'
import { computed } from 'vue'
import { HEALTH, type PublicFighter } from '@shared/player-view/view'
import { useTranslation } from '../core/translation'

/** `place` is the position in the initiative order, in a game that has one. */
const { fighter } = defineProps<{ fighter: PublicFighter; place?: number }>()
const { $t, $say } = useTranslation()

const health = computed(() => {
  const { wounds, group, vehicle, health } = fighter
  if (!wounds) return $t(`players.${vehicle ? 'hull' : group ? 'strength' : 'health'}.${health}`)
  return wounds.note ? $say(wounds.note) : `${wounds.value} / ${wounds.max}`
})
/** A label for an ally or a third side, since colour alone would not identify them. */
const side = computed(() =>
  fighter.wounds || fighter.side === 'foes'
    ? undefined
    : $t(fighter.side === 'party' ? 'side.ally' : 'side.others'),
)
const conditions = computed(() => fighter.conditions.filter(({ text }) => $say(text) !== health.value))

/** Splits off a trailing number, so that clipping a long name never hides the number. */
const name = computed(() => /^(.*?)( [\d–]+)?$/s.exec(fighter.name)?.slice(1) ?? [])
</script>

<template>
  <li
    :class="[fighter.side, fighter.turn, { out: fighter.health === 'out', aboard: fighter.seat }]"
    :aria-label="fighter.name"
    :aria-current="fighter.turn === 'acting'"
  >
    <p class="name">
      <Truck v-if="fighter.vehicle" role="img" :aria-label="$t('vehicle.title')" />
      <Skull v-else-if="fighter.health === 'out'" />
      <Play v-else-if="fighter.turn === 'acting'" fill="currentColor" />
      <Check v-else-if="fighter.turn === 'acted'" role="img" :aria-label="$t('tracker.acted')" />
      <span v-else-if="place" class="place dim">{{ place }}</span>
      <span class="clipped">{{ name[0] }}</span>
      <span>{{ name[1] }}</span>
      <span class="pips">
        <i
          v-for="pip in HEALTH.length - 1"
          :key="pip"
          :class="{ lit: pip <= HEALTH.indexOf(fighter.health) }"
        />
      </span>
    </p>
    <p class="state">
      <Users v-if="fighter.group" class="dim" />
      <span :class="fighter.wounds ? 'exact' : 'dim'">{{ health }}</span>
      <span v-if="fighter.seat" class="dim"> · {{ $say(fighter.seat) }}</span>
      <span v-if="side" class="dim"> · {{ side }}</span>
      <span v-for="({ text, tone }, index) in conditions" :key="index" :class="tone">
        · {{ $say(text) }}</span
      >
    </p>
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  overflow: hidden;
  padding: 0 0.45em;
  border-left: 0.22em solid var(--side);
  border-radius: 0.2em;
  background: var(--panel);
}
.aboard {
  margin-left: 1em;
}
.acting {
  background: color-mix(in srgb, var(--brass) 16%, var(--ground));
  box-shadow: inset 0 0 0 0.08em var(--brass);
}
.name {
  display: flex;
  align-items: center;
  gap: 0.22em;
  font: 500 1.2em/1.3 var(--display);
  white-space: nowrap;
}
.acting .name {
  color: var(--brass);
}
:is(.acted, .out) .name {
  color: var(--dim);
}
.out {
  border-color: var(--line);
  background: none;
}
.name svg,
.place {
  flex: none;
  min-width: 1em;
  font-size: 0.75em;
  text-align: center;
}
.state svg {
  margin-right: 0.3em;
  vertical-align: -0.12em;
}
.pips {
  display: flex;
  gap: 0.08em;
  margin-left: auto;
}
i {
  width: 0.36em;
  height: 0.75em;
  border: 0.05em solid var(--line);
  border-radius: 0.07em;
}
.lit {
  border: 0;
  background: var(--side);
}
.state {
  display: -webkit-box;
  overflow: hidden;
  font-size: 0.85em;
  line-height: 1.15;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: var(--state-lines);
}
.exact {
  font-weight: 600;
}
</style>
