import { onBeforeUnmount, shallowRef, type ShallowRef } from 'vue'
import { useCampaign } from '../campaign/campaign'
import type { Draft } from './CharacterForm.vue'

/** By campaign. */
const waiting = new Map<string | undefined, Draft | undefined>()

/** The character in the form, which is still there after a look at another screen. */
export function useDraft(typed: () => Omit<Draft, 'id'> | null): ShallowRef<Draft | undefined> {
  const folder = useCampaign().history?.folder
  const draft = shallowRef(waiting.get(folder))
  onBeforeUnmount(() => {
    const { id, player, creature } = { ...draft.value, ...typed() }
    // Through JSON, which leaves Vue's proxies behind.
    waiting.set(folder, draft.value && (JSON.parse(JSON.stringify({ id, player, creature })) as Draft))
  })
  return draft
}
