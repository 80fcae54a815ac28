import { defineStore } from 'pinia'

/** The id of the log entry that a search hit points to. The next screen's log takes it and opens that entry. */
export const usePendingLine = defineStore('pending-line', () => {
  let line: string | undefined

  function seek(id: string | undefined): void {
    line = id
  }

  function take(): string | undefined {
    const id = line
    line = undefined
    return id
  }

  return { seek, take }
})
