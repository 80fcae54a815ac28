import { self } from '../grammar/people'
import type { Input } from '../text/phrase'

/** The words that cues are matched against, with "self" wherever they name the threat. */
export function plainly(input: Input): string {
  const said: string[] = []
  for (let next = 0; next < input.words.length;) {
    const end = Math.max(0, ...self(input, next).map((match) => match.end))
    said.push(end ? 'self' : (input.words[next]?.is ?? ''))
    next = end || next + 1
  }
  return said.join(' ')
}

export function metresIn(said: string): number | undefined {
  return Number(/\bwithin (\d+) m/.exec(said)?.[1]) || undefined
}

export function partOf(input: Input, from: number, to?: number): Input {
  return { ...input, words: input.words.slice(from, to) }
}

const TITLE = /^(?:\p{Lu}\p{Ll}+ ){1,3}\p{Lu}\p{Ll}+[:!] (?=\p{Lu})/u

/** The sentence without the name of a second ability that has run into it, as in "Close Ranks! The mob…". */
export function withoutTitle(input: Input): Input {
  const length = TITLE.exec(input.text)?.[0].length ?? 0
  return { ...input, words: input.words.filter(({ from }) => from >= length) }
}
