import { defineStore } from 'pinia'

/** The line of a log that a search hit has led to, until the log on the next screen takes it. */
export const useSought = defineStore('sought', () => {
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
