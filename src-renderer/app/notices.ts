import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Text } from '@shared/locales/message'
import { reasonFor, Refusal } from '@shared/refusal'

export interface Notice {
  text: Text
  tone: 'good' | 'warning' | 'harm'
  remedy?: { text: Text; run(): unknown }
}

/** One line under the top bar: never a pop-up. */
export const useNotices = defineStore('notices', () => {
  const current = shallowRef<Notice | null>(null)

  function show(notice: Notice | null): void {
    current.value = notice
  }

  function fail(error: unknown): void {
    if (!(error instanceof Refusal)) console.error(error)
    show({ text: reasonFor(error), tone: 'harm' })
  }

  return { current, show, fail }
})
