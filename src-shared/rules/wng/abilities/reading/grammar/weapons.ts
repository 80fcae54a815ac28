import { countTo } from '../../../../../lists'
import { fold } from '../../../../../text'
import { listOf, maybe, oneOf, phrase, writtenAt, type Phrase } from '../text/phrase'
import { its } from './people'
import { reach, trait } from './terms'

const LONGEST_NAME = 5

/** A name, in capitals, that one of the threat's weapons has or holds. */
const named: Phrase<string> = (input, at) => {
  const found = []
  for (let end = at + 1; end <= Math.min(input.words.length, at + LONGEST_NAME); end++) {
    const written = writtenAt(input, at, end)
    if (!/^\p{Lu}\p{Ll}{2}[^|]*$/u.test(written)) break
    if (!input.ask(({ weapons }) => weapons.some(({ name }) => fold(name).includes(fold(written))))) break
    found.push({ value: written, end })
  }
  return found
}

/** Words in capitals, such as POWER FIELD. */
const keyword: Phrase<string> = (input, at) =>
  countTo(LONGEST_NAME).flatMap((length) => {
    const [end, written] = [at + length, writtenAt(input, at, at + length)]
    return end <= input.words.length && /^\p{Lu}[\p{Lu} ]+\p{Lu}$/u.test(written)
      ? { value: written, end }
      : []
  })

const keywords = phrase`${listOf(keyword, ',|[,] or')}`((any) => `weapon-keyword:${any.join('|')}`)

const ofReach = (fact: string, kind: string | undefined): string[] => (kind ? [kind, fact] : [fact])

/** "A BOLT weapon" or "weapons with the Melta trait", as facts. */
export const weaponKind = oneOf<string[]>(
  phrase`[any|all] ${keywords} ${maybe(reach)} weapon`(ofReach),
  phrase`[any|all] ${maybe(reach)} weapon with ${keywords}`((kind, fact) => ofReach(fact, kind)),
  phrase`[any|all] ${maybe(reach)} weapon with ${trait} trait`((kind, id) => ofReach(`quality:${id}`, kind)),
)

/** "With its Hook or Cleaver". */
export const withWeapons = phrase`(with|use) ${maybe(its)} ${listOf(named, '[,] or')}`((_, names) => names)
