<script setup lang="ts">
import { EyeOff, X } from '@lucide/vue'
import { computed } from 'vue'
import { groupBy } from '@shared/lists'
import { say, type Text } from '@shared/locales/message'
import { kindOf, reinforcements } from '@shared/rules/fight/fighter'
import { LASTING, RULE_SETS, type AnyFighter } from '@shared/rules/games'
import { vehicleOf } from '@shared/rules/vehicles/aboard'
import { withOccupantsUnder } from '@shared/rules/vehicles/order'
import { useNavigation } from '../core/navigation'
import { useCard } from '../card/card'

const [navigation, card] = [useNavigation(), useCard()]

const due = computed(() =>
  navigation.situation ? withOccupantsUnder(reinforcements(navigation.situation)) : [],
)

/** Such as "Mob of 10". Undefined for a single foe. */
function groupOf(fighter: AnyFighter): Text | undefined {
  const { system } = fighter.state
  if (LASTING[system].groupSize(fighter.state) === undefined) return undefined
  return say(`group.${system}`, { n: RULE_SETS[system].gauge(fighter).value })
}

const waves = computed(() =>
  groupBy(
    due.value,
    (each) =>
      `${each.combatant?.arrives}/${kindOf(each)}/${each.combatant?.aboard?.vehicle}/${each.combatant?.hidden}/${JSON.stringify(groupOf(each))}`,
  ).map((group) => {
    const [{ name, creature, combatant }] = group
    return {
      name: group.length > 1 ? `${creature.name} ×${group.length}` : name,
      who: group.map(({ id }) => id),
      vehicle: vehicleOf(group[0])?.name,
      size: groupOf(group[0]),
      round: combatant?.arrives ?? 0,
      hidden: combatant?.hidden,
    }
  }),
)
</script>

<template>
  <details v-if="due.length > 0" open>
    <summary class="dim">{{ $t('tracker.reinforcements', { n: due.length }) }}</summary>
    <ul>
      <li
        v-for="{ name, size, vehicle, who, round, hidden } in waves"
        :key="who[0]"
        class="row"
        :aria-label="name"
      >
        <span class="grow"
          >{{ name }} <span v-if="size" class="tag">{{ $say(size) }}</span> <span
            v-if="vehicle"
            class="tag"
            >{{ $t('aboard.in', { vehicle }) }}</span
          ></span
        >
        <EyeOff v-if="hidden" :size="14" class="dim" role="img" :aria-label="$t('tracker.hidden')" />
        <button
          class="button small"
          :title="$t('tracker.reschedule')"
          @mousedown.prevent
          @click="card.run({ type: 'schedule', who })"
        >
          {{ $t('stage.running', { round }) }}
        </button>
        <button
          class="icon"
          :title="$t('command.remove')"
          @mousedown.prevent
          @click="card.run({ type: 'remove', who })"
        >
          <X :size="15" />
        </button>
      </li>
    </ul>
  </details>
</template>

<style scoped>
li {
  padding: 2px 8px 2px 30px;
}
</style>
