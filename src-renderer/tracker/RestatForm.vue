<script setup lang="ts">
import type { Figure } from '@shared/rules/games'
import { bindCommands } from '../core/commands'
import { useCard } from '../card/card'
import type { FormDraft } from '../editor/drafts'
import { newId } from '../core/ids'
import CharacterForm from '../party/CharacterForm.vue'
import { useRestatDraft } from './restat-draft'

const { figure } = defineProps<{ figure: Figure }>()
const card = useCard()
const { draft, replace } = useRestatDraft()

bindCommands({ cancel: () => replace() })

function save({ creature }: FormDraft): void {
  card.open({ type: 'restat', id: newId(), who: figure.id, creature })
  card.apply()
  draft.value = undefined
}
</script>

<template>
  <CharacterForm
    v-if="draft && !card.action"
    v-model="draft"
    :saved="figure.creature"
    outside-party
    @save="save"
    @cancel="replace()"
  />
</template>
