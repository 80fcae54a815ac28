import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { keyOf, toLibrary, type LibraryAbility } from '@shared/bestiary/library'
import { abilitiesIn } from '@shared/bestiary/listed'
import { OWN_PACK } from '@shared/bestiary/pack'
import type { CreatureSummary } from '@shared/bestiary/search'
import { say } from '@shared/locales/message'
import type { Creature } from '@shared/rules/games'
import { withOnly } from '../abilities/reading'
import { call } from '../core/bridge'
import { useDraft, type SavedForm } from '../editor/drafts'
import { newId } from '../core/ids'
import { PANELS } from '../games/panels'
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
      const creature = wanted && (await bestiary.entry(wanted)).creature
      if (wanted === summary.value) saved.value = creature
    },
    { immediate: true },
  )

  function edit(creature: Creature, file?: string): void {
    draft.value = { id: creature.id, player: false, creature, file }
  }

  /** Saves to Homebrew if the creature is new, or if its pack has been deleted meanwhile. */
  async function save({ creature, shared: abilities }: SavedForm): Promise<void> {
    const from = draft.value?.file
    // A draft that was reopened at launch may be saved before the packs are listed.
    await bestiary.sync()
    const pack = bestiary.packs.find(({ file }) => file === from)
    await bestiary.announceChange(
      call('packs:edit', { file: pack?.file, creature, abilities }),
      say('bestiary.saved', { name: creature.name, pack: pack?.name ?? OWN_PACK }),
    )
    draft.value = undefined
  }

  /** A blank creature carries the ability, so that its form has the same undo and draft as any other. */
  function editAbility({ system, name, ...ability }: LibraryAbility, file?: string): Promise<void> {
    const id = newId()
    const creature = withOnly(PANELS[system].blankCreature(id, name), { ...ability, name: id })
    return replace({ id, player: false, creature, file, ability: keyOf({ system, name, ...ability }) })
  }

  /** Saves to Homebrew, which comes before the pack that the ability may be from. */
  async function saveAbility({ creature }: SavedForm): Promise<void> {
    const { system, name } = creature
    const replaces = draft.value?.file === bestiary.ownPack?.file ? draft.value?.ability : undefined
    await bestiary.saveAbilities([toLibrary(system, { ...abilitiesIn(creature)[0], name })], replaces)
    draft.value = undefined
  }

  return {
    draft,
    saved,
    edit,
    cancel: () => replace(),
    copy: (creature: Creature) => edit({ ...creature, id: newId() }),
    save,
    editAbility,
    saveAbility,
    removeAbility: (ability: LibraryAbility, file: string) =>
      bestiary.announceChange(
        call('packs:remove-ability', { file, key: keyOf(ability) }),
        say('bestiary.removed', { name: ability.name }),
      ),
    revert: ({ pack: file, id, name }: CreatureSummary) =>
      bestiary.announceChange(call('packs:revert', { file, id }), say('bestiary.reverted', { name })),
    remove: ({ pack: file, id, name }: CreatureSummary) =>
      bestiary.announceChange(call('packs:remove', { file, id }), say('bestiary.removed', { name })),
  }
})
