import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { say, type Text } from '@shared/locales/message'
import { reasonFor, Refusal } from '@shared/refusal'

export interface AppNotice {
  text: Text
  tone: 'good' | 'warning' | 'harm'
  remedy?: { text: Text; run(): unknown }
}

/** One line under the top bar: never a pop-up. */
export const useNotices = defineStore('notices', () => {
  const current = shallowRef<AppNotice | null>(null)

  function show(notice: AppNotice | null): void {
    current.value = notice
  }

  function tell(text: Text): void {
    show({ text, tone: 'good' })
  }

  /** Takes a save dialog's reply, which is null if the GM cancelled it. */
  function tellSaved(file: string | null): void {
    if (file) tell(say('file.saved', { file }))
  }

  function fail(error: unknown): void {
    if (!(error instanceof Refusal)) console.error(error)
    show({ text: reasonFor(error), tone: 'harm' })
  }

  return { current, show, tell, tellSaved, fail }
})
