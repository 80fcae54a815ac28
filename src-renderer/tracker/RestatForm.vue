<script setup lang="ts">
import { changedBy } from '@shared/bestiary/library'
import type { AnyFighter } from '@shared/rules/games'
import { useBestiary } from '../bestiary/bestiary'
import { bindCommands } from '../core/commands'
import { useCard } from '../card/card'
import type { SavedForm } from '../editor/drafts'
import { newId } from '../core/ids'
import CharacterForm from '../party/CharacterForm.vue'
import { useRestatDraft } from './restat-draft'

const { fighter } = defineProps<{ fighter: AnyFighter }>()
const card = useCard()
const { draft, replace } = useRestatDraft()

bindCommands({ cancel: () => replace() })

async function save({ creature, shared }: SavedForm): Promise<void> {
  const others = changedBy(shared, fighter.situation.scene.statBlocks)
  card.open({ type: 'restat', id: newId(), who: fighter.id, creature, others })
  card.apply()
  draft.value = undefined
  await useBestiary().saveAbilities(shared)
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
