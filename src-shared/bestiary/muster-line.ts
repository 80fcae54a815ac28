import type { Side } from '../rules/fight/scene'

export interface MusterLine {
  query: string
  count?: number
  /** The word that asked for a horde or a mob, which may also be a part of the creature's name. */
  groupWord?: string
  groupSize?: number
  side?: Side
  named?: boolean
  hidden?: boolean
  arrives?: number
}

/** The suffixes that may follow the creature's name, in any order. */
const ENDINGS: [RegExp, (n: number) => Partial<MusterLine>][] = [
  [/\s(?:hidden|скрыт\p{L}*)$/iu, () => ({ hidden: true })],
  [/\s(?:named|именн(?:ой|ая|ое|ые|ых))$/iu, () => ({ named: true })],
  [/\s(?:ally|allies|союзник\p{L}*)$/iu, () => ({ side: 'party' })],
  [/\s(?:third(?: side)?|трет(?:ья сторона|ь[ия]|ий))$/iu, () => ({ side: 'others' })],
  [/\s(?:(?:in |в )?(?:round|раунде?) ?|[rр])(\d{1,3})$/iu, (arrives) => ({ arrives })],
]

const GROUP_WORD = '(?<groupWord>horde|орд[аы]|mob|толп[аы])'
const GROUPS = [
  `^(?<query>.+?) ${GROUP_WORD}(?: (?<size>\\d+))?$`,
  // The natural word order in Russian. It needs a size, or it would match a name such as Horde Master.
  `^${GROUP_WORD} (?:of )?(?<query>.+) (?<size>\\d+)$`,
].map((source) => new RegExp(source, 'iu'))

/**
 * Reads `3 zealot`, `rabble horde 60`, `10 ganger mob` or `2 sniper hidden round 3`, in either language.
 * `isName` keeps the last word of a creature such as The Hidden from being read as an ending.
 */
export function readMusterLine(line: string, isName: (text: string) => boolean = () => false): MusterLine {
  const [, count, written = ''] = /^(?:(\d+) ?[x×х]? )?(.*)$/iu.exec(line.trim().replace(/\s+/g, ' ')) ?? []
  const { rest, ...endings } = readEndings(written, isName)
  const { query, groupWord, size } = GROUPS.map((pattern) => pattern.exec(rest)?.groups).find(Boolean) ?? {}
  const [before, after] = [count, size].map((digits) => (digits ? Number(digits) : undefined))
  // A mob is counted in members, so `10 ganger mob` is one mob of ten.
  const isMembers = after === undefined && /^(mob|толпа)$/iu.test(groupWord ?? '')
  return {
    query: query ?? rest,
    count: isMembers ? undefined : before,
    groupWord,
    groupSize: isMembers ? before : after,
    ...endings,
  }
}

/**
 * Strips Russian case endings, since a name is declined after a number or a group word: «2 гончих», «толпа орков
 * 10».
 */
export function stemsOf(query: string): string {
  return query.replace(/(?<=[а-яё]{3})(?:[ое]в|ей|[иы]х|[ое]го|[аяиыьй])(?!\p{L})/giu, '')
}

function readEndings(
  text: string,
  isName: (text: string) => boolean,
): Partial<MusterLine> & { rest: string } {
  for (const [pattern, meaning] of ENDINGS) {
    const found = pattern.exec(text)
    if (found && !isName(text))
      return { ...readEndings(text.slice(0, found.index), isName), ...meaning(Number(found[1])) }
  }
  return { rest: text }
}
