<script setup lang="ts">
import type { AnyFighter } from '@shared/rules/games'
import { bindCommands } from '../core/commands'
import { useCard } from '../card/card'
import type { FormDraft } from '../editor/drafts'
import { newId } from '../core/ids'
import CharacterForm from '../party/CharacterForm.vue'
import { useRestatDraft } from './restat-draft'

const { fighter } = defineProps<{ fighter: AnyFighter }>()
const card = useCard()
const { draft, replace } = useRestatDraft()

bindCommands({ cancel: () => replace() })

function save({ creature }: FormDraft): void {
  card.open({ type: 'restat', id: newId(), who: fighter.id, creature })
  card.apply()
  draft.value = undefined
}
</script>

<template>
  <CharacterForm
    v-if="draft && !card.action"
    v-model="draft"
    :saved="fighter.creature"
    outside-party
    @save="save"
    @cancel="replace()"
  />
</template>
