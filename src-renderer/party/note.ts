import { computed, onScopeDispose, ref, type WritableComputedRef } from 'vue'
import { mergeNote, noteOn, NOTES_SCOPE, writeNote } from '@shared/campaign/notes'
import { say } from '@shared/locales/message'
import { useCampaign } from '../core/campaign/campaign'

/** Each save is a line of the journal, so it waits for a pause in the typing, but not for ever. */
const [PAUSE_MS, LONGEST_MS] = [600, 5_000]

export const noteFieldId = (subject: string): string => `note-${subject}`

export function saveNote(subject: string, text: string): void {
  useCampaign().edit(say('encounter.notes'), (records) => writeNote(records, subject, text), NOTES_SCOPE)
}

/** A note that is saved as it is typed, and at once when its field unmounts or the window closes. */
export function useNote(subject: string): { text: WritableComputedRef<string>; save(): void } {
  const campaign = useCampaign()
  const typed = ref<string>()
  const stored = (): string => (campaign.records ? noteOn(campaign.records, subject) : '')
  /** The stored text when the typing began. */
  let base = ''
  let timer: number | undefined
  let deadline = 0

  function save(): void {
    clearTimeout(timer)
    // The campaign commits its `drafts` again once it is no longer busy.
    if (campaign.busy) return
    if (typed.value !== undefined) saveNote(subject, mergeNote(base, typed.value, stored()))
    typed.value = undefined
    campaign.drafts.delete(save)
  }

  const text = computed({
    get: () => typed.value ?? stored(),
    set(value) {
      if (typed.value === undefined) {
        base = stored()
        deadline = Date.now() + LONGEST_MS
      }
      typed.value = value
      campaign.drafts.add(save)
      clearTimeout(timer)
      timer = window.setTimeout(save, Math.min(PAUSE_MS, deadline - Date.now()))
    },
  })

  onScopeDispose(save)
  return { text, save }
}
