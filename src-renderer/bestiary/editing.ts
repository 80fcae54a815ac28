import { proxyRefs, shallowRef } from 'vue'
import { OWN_PACK } from '@shared/bestiary/pack'
import type { Summary } from '@shared/bestiary/search'
import { say } from '@shared/locales/message'
import type { Creature } from '@shared/rules/games'
import { call } from '../bridge'
import { newId } from '../ids'
import type { Draft } from '../party/CharacterForm.vue'
import { useBestiary } from './bestiary'

interface Editing {
  /** One with no `file` is new, and goes to the GM's own pack. */
  draft: (Draft & { file?: string }) | undefined
  edit(creature: Creature, file: string): void
  copy(creature: Creature): void
  /** Resolves to the file of the pack that it went to. */
  save(creature: Creature): Promise<string | undefined>
  revert(summary: Summary): Promise<void>
  remove(summary: Summary): Promise<void>
}

export function useEditing(): Editing {
  const bestiary = useBestiary()
  const draft = shallowRef<Editing['draft']>()

  function edit(creature: Creature, file?: string): void {
    draft.value = { id: creature.id, player: false, creature, file }
  }

  async function save(creature: Creature): Promise<string | undefined> {
    const packName = bestiary.packs.find(({ file }) => file === draft.value?.file)?.name ?? OWN_PACK
    const file = draft.value?.file ?? (await bestiary.fileOf(OWN_PACK))
    await bestiary.settle(
      call('packs:edit', { file, creature }),
      say('bestiary.saved', { name: creature.name, pack: packName }),
    )
    draft.value = undefined
    return bestiary.named(packName)?.file
  }

  return proxyRefs({
    draft,
    edit,
    copy: (creature: Creature) => edit({ ...creature, id: newId() }),
    save,
    revert: ({ pack: file, id, name }: Summary) =>
      bestiary.settle(call('packs:revert', { file, id }), say('bestiary.reverted', { name })),
    remove: ({ pack: file, id, name }: Summary) =>
      bestiary.settle(call('packs:remove', { file, id }), say('bestiary.removed', { name })),
  })
}
