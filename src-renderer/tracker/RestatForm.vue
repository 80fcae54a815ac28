<script setup lang="ts">
import type { Creature, Figure } from '@shared/rules/games'
import { bindCommands } from '../app/commands'
import { useCard } from '../card/card'
import { newId } from '../ids'
import CharacterForm from '../party/CharacterForm.vue'
import { useSelection } from './selection'

const { figure } = defineProps<{ figure: Figure }>()
const [selection, card] = [useSelection(), useCard()]

function close(): void {
  selection.restating = null
}
bindCommands({ cancel: close })

function save({ creature }: { creature: Creature }): void {
  card.open({ type: 'restat', id: newId(), who: figure.id, creature })
  card.apply()
  close()
}
</script>

<template>
  <CharacterForm :draft="figure" nameless @save="save" @cancel="close" />
</template>
