export interface MusterLine {
  query: string
  count?: number
  /** The word that asked for a horde, which may also be a part of the creature's name. */
  groupWord?: string
  groupSize?: number
}

/** Reads `3 zealot` or `rabble horde 60`, in either language. */
export function readMusterLine(line: string): MusterLine {
  const [, count, rest = ''] = /^\s*(?:(\d+)\s*[x×х]?\s+)?(.*?)\s*$/isu.exec(line) ?? []
  const [, query, groupWord, size] = /^(.+?)\s+(horde|орда)(?:\s+(\d+))?$/isu.exec(rest) ?? []
  return {
    query: query ?? rest,
    count: count ? Number(count) : undefined,
    groupWord,
    groupSize: size ? Number(size) : undefined,
  }
}
