import type { Effect } from '../../../../abilities/schema'
import { atEnd, listOf, maybe, oneOf, phrase, table, words, type Phrase } from '../text/phrase'
import { amount, number, pool } from './amounts'
import { bonus } from './bonuses'
import { exemption } from './exemptions'
import { grant, happening, modify, standing, type Clause, type Qualifiers } from './meaning'
import { BETWEEN, elsewhere } from './others'
import { act, demise, outcome, testOf } from './outcomes'
import { it, nearby, owner, pronoun, self } from './people'
import { reroll } from './rerolls'
import { determination, determinationLine, ruin } from './resources'
import { test } from './rolls'
import { tested } from './terms'

/** What a sentence says between its lead-ins and its tails. */
export interface Statement {
  clauses: Clause[]
  /** The group that its standing effects are for. */
  frame?: Qualifiers
  /** How it speaks of whoever acts. An order, such as "Roll 1d6", names no one. */
  subject?: 'self' | 'pronoun'
  /** It has one verb, so a condition at its end is about all of it. */
  isSingle?: boolean
}

const face = oneOf<{ least: number; isLow?: boolean }>(
  table({ icon: { least: 4 }, 'six|6': { least: 6 }, 'complication|1': { least: 2, isLow: true } }),
  table({ '4 , 5 , or 6': { least: 4 }, '5 or 6': { least: 5 } }),
  phrase`${number} (+|or more)`((least) => ({ least })),
)

const result = oneOf(
  phrase`(on [roll]|if it roll|if result is) ${face}`((value) => value),
  phrase`if ${face} is roll`((value) => value),
)

const rest: Phrase<Statement> = (input, at) => plain(input, at)

/** What follows from a roll. It must simply happen, with no choice. */
function effectsOf({ clauses, frame }: Statement): Effect[] | undefined {
  return frame || clauses.some(({ at, isOptional }) => at ?? isOptional)
    ? undefined
    : clauses.flatMap((clause) => clause.do)
}

const gamble: Phrase<Clause[]> = phrase`roll ${pool} , ${result} [,] ${rest} ${atEnd}`(
  (dice, { least, isLow }, inner) => {
    const effects = effectsOf(inner)
    return dice === 1 && effects
      ? happening({ op: 'roll', dice: '1d6', least, [isLow ? 'else' : 'do']: effects })
      : undefined
  },
)

const attempt: Phrase<Clause[]> =
  phrase`make ${testOf(tested)} , (if successful|on success) , ${rest} ${atEnd}`((values, inner) => {
    const pass = effectsOf(inner)
    return pass && happening({ op: 'test', ...values, pass })
  })

/** Stepping in for an ally. */
const intercept =
  phrase`(interpose [itself|themself] [as reaction] [,] [and] (become|becoming)|become) [new] target [[for] [this] attack] [instead]`(
    (): Clause[] => [{ at: { on: 'attacked' }, do: [grant('intercept')], isOptional: true }],
  )

const standingVerb = oneOf<Clause[]>(exemption, bonus, reroll, determination)
const ownVerb = oneOf<Clause[]>(
  ruin,
  standingVerb,
  phrase`${oneOf(outcome, act, demise)}`((effects) => happening(...effects)),
  gamble,
  attempt,
  intercept,
  elsewhere,
)

function verbs(verb: Phrase<Clause[]>): Phrase<Statement> {
  const one = phrase`${maybe(words('may'))} ${verb}`((may, clauses) =>
    may ? clauses.map((clause) => ({ ...clause, isOptional: true })) : clauses,
  )
  const next = phrase`${words(BETWEEN)} ${listOf(
    phrase`${maybe(it)} ${one}`((_, clauses) => clauses),
    BETWEEN,
  )}`((_, more) => more)
  return phrase`${one} ${maybe(next)}`((first, more = []) => ({
    clauses: [first, ...more].flat(),
    isSingle: more.length === 0,
  }))
}

const nearOwner =
  phrase`(while|when|if) ${maybe(phrase`${self} is`(() => true))} within ${number} m ${owner} ,`(
    (_, within): Qualifiers => ({ for: 'allies', within, if: ['owner'] }),
  )

/** What a follower does for its owner. */
const service = oneOf<Statement>(
  phrase`${nearOwner} ${owner} ${verbs(standingVerb)}`((frame, _, value) => ({ ...value, frame })),
  phrase`${nearOwner} ${self} gain ${amount} dice to [all] ${owner} ${test}`((frame, _a, by, _b, facts) => ({
    clauses: standing({ on: 'test', if: facts }, modify('test', by)),
    frame,
  })),
)

function statementOf(verb: Phrase<Clause[]>): Phrase<Statement> {
  const said = oneOf(verbs(verb))
  return oneOf<Statement>(
    phrase`${self} [then] ${said}`((_, value) => ({ ...value, subject: 'self' })),
    phrase`${pronoun} [then] ${said}`((_, value) => ({ ...value, subject: 'pronoun' })),
    phrase`(allow|make|has|for) ${self} [to] ${said}`((_, value) => ({ ...value, subject: 'self' })),
    said,
    phrase`${nearby} ${verbs(standingVerb)}`((frame, value) => ({ ...value, frame })),
    service,
  )
}

export const plain = statementOf(ownVerb)

/** Under the heading Determination, "roll 4d6" is that roll. */
export const underDetermination = statementOf(oneOf(determinationLine, standingVerb))
