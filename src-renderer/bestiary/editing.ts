import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { OWN_PACK } from '@shared/bestiary/pack'
import type { CreatureSummary } from '@shared/bestiary/search'
import { say } from '@shared/locales/message'
import type { Creature } from '@shared/rules/games'
import { call } from '../core/bridge'
import { useDraft } from '../editor/drafts'
import { newId } from '../core/ids'
import { useBestiary } from './bestiary'

/** The Bestiary's form. A store, so that a visit to another screen loses nothing. */
export const useEditing = defineStore('editing', () => {
  const bestiary = useBestiary()
  /** A draft with no `file` is a new creature. */
  const { draft, replace } = useDraft(() => ({ campaign: null }))

  const summary = computed(() =>
    bestiary.packs
      .find(({ file }) => file === draft.value?.file)
      ?.summaries.find(({ id }) => id === draft.value?.id),
  )
  /** The draft's creature as its pack holds it now. */
  const saved = shallowRef<Creature>()
  watch(
    summary,
    async (wanted) => {
      saved.value = undefined
      const creature = wanted && (await bestiary.creature(wanted))
      if (wanted === summary.value) saved.value = creature
    },
    { immediate: true },
  )

  function edit(creature: Creature, file?: string): void {
    draft.value = { id: creature.id, player: false, creature, file }
  }

  /** Saves to Homebrew if the creature is new, or if its pack has been deleted meanwhile. */
  async function save(creature: Creature): Promise<void> {
    const from = draft.value?.file
    // A draft that was reopened at launch may be saved before the packs are listed.
    await bestiary.sync()
    const pack = bestiary.packs.find(({ file }) => file === from)
    await bestiary.announceChange(
      call('packs:edit', { file: pack?.file, creature }),
      say('bestiary.saved', { name: creature.name, pack: pack?.name ?? OWN_PACK }),
    )
    draft.value = undefined
  }

  return {
    draft,
    saved,
    edit,
    cancel: () => replace(),
    copy: (creature: Creature) => edit({ ...creature, id: newId() }),
    save,
    revert: ({ pack: file, id, name }: CreatureSummary) =>
      bestiary.announceChange(call('packs:revert', { file, id }), say('bestiary.reverted', { name })),
    remove: ({ pack: file, id, name }: CreatureSummary) =>
      bestiary.announceChange(call('packs:remove', { file, id }), say('bestiary.removed', { name })),
  }
})
