import type { Effect } from '../../../../abilities/schema'
import { listOf, maybe, notBefore, oneOf, phrase, table, words } from '../text/phrase'
import { happening, type Clause, type Qualifiers } from './meaning'
import { afflictions, mustTest, outcome, testOf } from './outcomes'
import { it, nearby, other, people, self, within, type People } from './people'
import { dread } from './terms'

// What befalls the target, those nearby, or those who see the threat.

/** What joins one verb to the next. */
export const BETWEEN = ', [then]|[,] and [then]'

function toOther(effects: Effect[]): Clause[] {
  return happening({ op: 'to', who: 'other', do: effects })
}

function toGroup({ for: who, within: metres, if: facts }: Qualifiers, effects: Effect[]): Clause[] {
  return happening({ op: 'to', who, within: metres, ...(facts?.length && { if: facts }), do: effects })
}

/** "PSYKERS and DAEMONS" are those with either keyword. */
function eitherKeyword(all: People[]): object | undefined {
  const keywords = all.flatMap(({ facts }) => facts.map((fact) => /^keyword:(.*)/.exec(fact)?.[1]))
  if (all.some(({ side, facts }) => side === 'allies' || facts.length > 1) || keywords.includes(undefined))
    return undefined
  return keywords.length > 0 ? { if: [`keyword:${keywords.join('|')}`] } : {}
}

const onlookers = oneOf<object>(table({ anyone: {} }), phrase`${listOf(people, 'and')}`(eitherKeyword))

const witnesses = oneOf<object>(
  phrase`${onlookers} [who|this] [may|able to] (see|hear|see (or|and) hear) ${oneOf(it, words('its'))} [,]`(
    (who) => who,
  ),
  table({ 'anyone (it|its) (see|hear) [,]': {} }),
)

const frightened = phrase`${mustTest} ${testOf(dread)}`((_, { what, dn }): Effect => ({
  op: 'fear',
  kind: what,
  dn,
}))

const withOwnSubject = oneOf<Clause[]>(
  phrase`${witnesses} ${frightened}`((who, fear) => [{ at: { on: 'seen' }, do: [{ ...fear, ...who }] }]),
  phrase`all enemy ${maybe(self)} ${frightened}`((_, fear) => happening(fear)),
  phrase`[all] enemy ${within} ${frightened}`((metres, fear) => happening({ ...fear, within: metres })),
  phrase`${oneOf(other, words('enemy'))} ${listOf(outcome)}`((_, all) => toOther(all.flat())),
  phrase`(all|any) ${nearby} ${listOf(outcome)}`((who, all) => toGroup(who, all.flat())),
)

export const elsewhere = oneOf<Clause[]>(
  // A verb after it would be theirs too, and not the threat's.
  phrase`${withOwnSubject} ${notBefore(words(BETWEEN))}`((clauses) => clauses),
  phrase`inflict ${afflictions} [(to|on) target]`(toOther),
  phrase`inflict ${afflictions} (to|on) all ${nearby}`((effects, who) => toGroup(who, effects)),
)
