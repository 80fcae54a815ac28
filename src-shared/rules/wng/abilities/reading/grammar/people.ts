import { memo } from '../../../../memo'
import type { Creature } from '../../../creature'
import {
  listOf,
  maybe,
  notBefore,
  oneOf,
  phrase,
  table,
  words,
  writtenAt,
  type Input,
  type Match,
  type Phrase,
} from '../text/phrase'
import { wordsIn } from '../text/words'
import { amount } from './amounts'
import type { Qualifiers } from './meaning'
import { conditions, dread, reach, tested } from './terms'

const plainWords = (text: string): string[] => wordsIn(text).map(({ is }) => is)

const namesOf = memo(({ name, keywords }: Creature) => ({
  name: plainWords(name.replace(/[(,].*/s, '')).filter((word) => word !== 'creature'),
  keywords: keywords.map((keyword) => ({ keyword, parts: plainWords(keyword) })),
}))

/** Russian names take endings, and an Ork's plural ends in z. */
function isSame(said = '', name = ''): boolean {
  if (said === name || said === `${name}z`) return true
  return name.length > 3 && name >= 'а' && said.slice(0, -1).startsWith(name.slice(0, -2))
}

const isInCapitals = (text: string): boolean => /^\p{Lu}{2}\P{Ll}*s?$/u.test(text.replace(/['’]/, ''))

/** The creature's name or a part of it: "the Runtherd", "a Tyrant". */
const ownName: Phrase<true> = (input, at) =>
  input.ask((creature) => nameAt(input, at, namesOf(creature).name))

/** The "in" of "Pilot in Harness" and the "one" of "Drowned One" do not name anyone by themselves. */
const SMALL_WORD = /^(on|and|with|to|\d)$/

function nameAt(input: Input, at: number, name: string[]): Match<true>[] {
  const first = name.findIndex((part) => isSame(input.words[at]?.is, part))
  if (first > 0 && SMALL_WORD.test(name[first] ?? '')) return []
  const found = []
  for (let length = 1; first >= 0 && first + length <= name.length; length++) {
    if (!isSame(input.words[at + length - 1]?.is, name[first + length - 1])) break
    const written = writtenAt(input, at, at + length)
    const isName = /^\p{Lu}/u.test(written) || first + length === name.length
    // Words in capitals are a keyword, which others have too.
    if (isName && (!isInCapitals(written) || /\d/.test(written)))
      found.push({ value: true as const, end: at + length })
  }
  return found
}

const ownKeyword: Phrase<string> = (input, at) =>
  input.ask((creature) =>
    namesOf(creature)
      .keywords.filter(
        ({ parts }) =>
          parts.length > 0 && parts.every((part, nth) => isSame(input.words[at + nth]?.is, part)),
      )
      .map(({ keyword, parts }) => ({ value: keyword, end: at + parts.length })),
  )

/** Its kind, as in "Daemons can…". But "a Daemon" may be any. */
const ownKind: Phrase<true> = (input, at) =>
  ownKeyword(input, at).flatMap(({ end }) => {
    const isAnyOne =
      /\ban? $/i.test(input.text.slice(0, input.words[at]?.from)) && input.words[end]?.is !== 'creature'
    return isAnyOne || isInCapitals(writtenAt(input, at, end)) ? [] : { value: true, end }
  })

/** What its mob is counted in: its name, or the end of it, as in "Nobz" for Meganobz. */
export const members = oneOf<true>(ownName, words('creature'), (input: Input, at: number) => {
  const said = input.words[at]?.is.replace(/z$/, '') ?? ''
  const isOwn = said.length > 2 && input.ask((creature) => namesOf(creature).name.at(-1)?.endsWith(said))
  return isOwn ? [{ value: true, end: at + 1 }] : []
})

/** A talent's "you" can be no one else. */
export const you: Phrase<true> = (input, at) =>
  input.words[at]?.is === 'it' && /^(you|вы|вас|вам)$/i.test(writtenAt(input, at, at + 1))
    ? [{ value: true, end: at + 1 }]
    : []

/** The threat itself, by any name but "it" or "they". */
export const self = oneOf<true>(
  words('self'),
  you,
  phrase`[this|mob] ${oneOf(ownName, ownKind)} [creature]`(() => true),
)

export const pronoun = words('it|they')
export const it = oneOf(self, pronoun)
/** In "Stealth tests", Stealth is the skill, even on the stat block of a Stealth Drone. */
export const its = oneOf(
  words('its'),
  phrase`${notBefore(oneOf(tested, dread, reach))} ${self}`(() => true as const),
)

/** Two words in capitals may be one keyword or two, so only the threat's own keywords may be longer than one. */
const keyword = oneOf<string>(ownKeyword, (input: Input, at: number) => {
  const [written, next] = [writtenAt(input, at, at + 1), writtenAt(input, at + 1, at + 2)]
  // "[LEGION]" stands for the threat's own, and only the GM knows which of its keywords that is.
  const isBlank = /[[<]$/.test(input.text.slice(0, input.words[at]?.from))
  const isAlone = isInCapitals(written) && !isInCapitals(next) && !isBlank
  return isAlone && written.length > 2 ? [{ value: written.replace(/(?<![SUI])S$|s$/, ''), end: at + 1 }] : []
})

/** "KHORNE DAEMON" is both keywords, and "SCUM or HERETIC" either. */
const keywords = oneOf<string[]>(
  phrase`${listOf(keyword, '[,] or|,')}`((any) => [`keyword:${any.join('|')}`]),
  phrase`${listOf(keyword, '')}`((all) =>
    all.length > 4 ? undefined : all.map((each) => `keyword:${each}`),
  ),
)

const threatClass = table({
  troops: 'troop',
  elites: 'elite',
  adversary: 'adversary',
  'monstrous creature': 'monstrous',
})

const noun = oneOf<string[]>(
  table({ 'creature|target': [], mob: ['group'] }),
  phrase`${listOf(threatClass, ',|[,] (and|or)')}`((classes) => [`threat:${classes.join('|')}`]),
)

const side = table({ ally: 'allies', enemy: 'foes' })

const description = oneOf<string[]>(
  phrase`with ${keywords}`((facts) => facts),
  phrase`(this|who) share ${ownKeyword} with ${self}`((shared) => [`keyword:${shared}`]),
  phrase`${keywords} species`((facts) => facts),
  table({ 'who is flying': ['has:flying'] }),
  phrase`(with|affected by|who is|this is) ${conditions}`((any) => [`has:${any.join('|')}`]),
)

export interface People {
  side: 'allies' | 'foes' | undefined
  facts: string[]
}

/** "Allied ORK Troops", "a Wounded enemy" or "targets with the PSYKER keyword". */
export const people = oneOf<People>(
  phrase`[all|any] ${maybe(words('wounded'))} ${maybe(side)} ${maybe(keywords)} ${maybe(side)} ${maybe(noun)} ${maybe(description)}`(
    (wounded, before, kinds, after, what, described = []) => {
      if (!(before ?? kinds ?? after ?? what) || (before && after)) return undefined
      return {
        side: before ?? after,
        facts: [...(wounded ? ['wounded'] : []), ...(kinds ?? []), ...(what ?? []), ...described],
      }
    },
  ),
)

/** The facts that hold of the threat's target. */
export const target = phrase`${people}`(({ side: whose, facts }) =>
  whose === 'allies' ? undefined : facts.map((fact) => `other-${fact}`),
)

export const within = phrase`within ${amount} m ${maybe(phrase`[from] ${it}`(() => true))}`(
  (metres) => metres,
)

/** Those of the threat's own keywords are its side, itself included. With no such hint, it is everyone else. */
export function aura({ side: whose, facts }: People, metres: Qualifiers['within']): Qualifiers {
  return {
    for: whose ?? (facts.some((fact) => fact.startsWith('keyword:')) ? 'side' : 'others'),
    within: metres,
    if: facts,
  }
}

/** A group that no side was named for is the threat's own only if it shares a keyword. */
export const group: Phrase<People> = (input, at) =>
  people(input, at).filter(({ value: { side: whose, facts } }) => {
    const kinds = facts.flatMap((fact) => (fact.startsWith('keyword:') ? fact.slice(8).split('|') : []))
    return (
      whose !== undefined ||
      kinds.length === 0 ||
      input.ask(({ keywords }) => kinds.some((kind) => keywords.includes(kind)))
    )
  })

const selfAndGroup = phrase`${self} and ${group} ${within}`((_, who, metres) => aura(who, metres))

/** "It and its allies" are its side, if it is of their kind itself. */
const withAllies: Phrase<Qualifiers> = (input, at) =>
  selfAndGroup(input, at).flatMap(({ value, end }) => {
    const isAlike = (fact: string): boolean =>
      input.ask(({ keywords }) => keywords.some((each) => fact === `keyword:${each}`))
    return value.for === 'allies' && value.if?.every(isAlike) ? { value: { ...value, for: 'side' }, end } : []
  })

/** "Allies within 6 m of it". */
export const nearby = oneOf<Qualifiers>(phrase`${group} ${within}`(aura), withAllies)

/** Whom a follower serves. */
export const owner = phrase`${maybe(its)} owner`(() => true)

/** Its target or attacker. */
export const other = words('[its] target|this (target|enemy)|attacker')
