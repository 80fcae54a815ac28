export interface MusterLine {
  query: string
  count?: number
  /** The word that asked for a horde or a mob, which may also be a part of the creature's name. */
  groupWord?: string
  groupSize?: number
}

/** Reads `3 zealot`, `rabble horde 60` or `10 ganger mob`, in either language. */
export function readMusterLine(line: string): MusterLine {
  const [, count, rest = ''] = /^\s*(?:(\d+)\s*[x×х]?\s+)?(.*?)\s*$/isu.exec(line) ?? []
  const [, query, groupWord, size] = /^(.+?)\s+(horde|орда|mob|толпа)(?:\s+(\d+))?$/isu.exec(rest) ?? []
  const [before, after] = [count, size].map((digits) => (digits ? Number(digits) : undefined))
  // A mob is counted in members, so `10 ganger mob` is one mob of ten.
  const isMembers = after === undefined && /^(mob|толпа)$/iu.test(groupWord ?? '')
  return {
    query: query ?? rest,
    count: isMembers ? undefined : before,
    groupWord,
    groupSize: isMembers ? before : after,
  }
}
