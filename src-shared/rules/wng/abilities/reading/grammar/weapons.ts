import { fold } from '../../../../../text'
import { listOf, maybe, phrase, writtenAt, type Phrase } from '../text/phrase'
import { its } from './people'

const LONGEST_NAME = 5

/** A name, in capitals, that one of the threat's weapons has or holds. */
const named: Phrase<string> = (input, at) => {
  const found = []
  for (let end = at + 1; end <= Math.min(input.words.length, at + LONGEST_NAME); end++) {
    const written = writtenAt(input, at, end)
    if (!/^\p{Lu}\p{Ll}{2}[^|]*$/u.test(written)) break
    if (!input.creature.weapons.some(({ name }) => fold(name).includes(fold(written)))) break
    found.push({ value: written, end })
  }
  return found
}

/** "With its Hook or Cleaver". */
export const withWeapons = phrase`(with|use) ${maybe(its)} ${listOf(named, '[,] or')}`((_, names) => names)
