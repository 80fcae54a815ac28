<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { participant } from '@shared/rules/fight/participant'
import { charactersIn } from '@shared/rules/fight/roster'
import type { Figure } from '@shared/rules/games'
import { useNavigation } from '../app/navigation'
import { useCard } from '../card/card'
import { newId } from '../ids'

const [navigation, card] = [useNavigation(), useCard()]

const absent = computed(() => {
  const { table } = navigation
  if (!table?.scene.fight) return []
  const present = charactersIn(table.scene.fight)
  return Object.keys(table.scene.characters).flatMap((id) =>
    present.includes(id) ? [] : participant(table, id),
  )
})
const party = computed(() => absent.value.filter(({ player }) => player))

function add(figures: Figure[]): void {
  card.run({ type: 'add-characters', id: newId(), characters: figures.map(({ id }) => id) })
}
</script>

<template>
  <div v-if="absent.length > 0" class="row wrap">
    <button v-if="party.length > 1" class="button" @click="add(party)">
      <Plus :size="15" />{{ $t('add.party') }}
    </button>
    <button
      v-for="each in absent"
      :key="each.id"
      class="button"
      :class="{ party: each.player }"
      @click="add([each])"
    >
      <Plus :size="15" />{{ each.name }}
    </button>
  </div>
</template>
