<script setup lang="ts">
import { shallowRef } from 'vue'
import type { Figure } from '@shared/rules/games'
import { bindCommands } from '../app/commands'
import { useCard } from '../card/card'
import type { Draft } from '../editor/drafts'
import { newId } from '../ids'
import CharacterForm from '../party/CharacterForm.vue'
import { useSelection } from './selection'

const { figure } = defineProps<{ figure: Figure }>()
const [selection, card] = [useSelection(), useCard()]
/** Kept here while a card has the form's place. */
const draft = shallowRef<Draft>({ id: figure.id, player: figure.player, creature: figure.creature })

function close(): void {
  selection.restating = null
}
bindCommands({ cancel: close })

function save({ creature }: Draft): void {
  card.open({ type: 'restat', id: newId(), who: figure.id, creature })
  card.apply()
  close()
}
</script>

<template>
  <CharacterForm v-if="!card.action" v-model="draft" nameless @save="save" @cancel="close" />
</template>
