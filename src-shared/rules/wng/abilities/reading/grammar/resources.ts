import { maybe, oneOf, phrase, table, words } from '../text/phrase'
import { amount, number, pool } from './amounts'
import { grant, happening, modify, standing, type Clause } from './meaning'
import { it, self } from './people'
import { harmKind, tested } from './terms'

// Ruin, and the kinds of Determination.

const ruinActions = words('(use|take|make) (ruin action|action ruin)')

export const ruin = oneOf<Clause[]>(
  // Muster lets any threat use the Ruin actions on its stat block.
  phrase`${ruinActions}`(() => []),
  phrase`has ${number} (personal ruin|ruin personal)`((n) => standing('always', modify('personal-ruin', n))),
  phrase`[gm] gain ${amount} [to] ruin`((by) => happening({ op: 'pool', pool: 'ruin', by })),
  phrase`[group|party] gain ${amount} [to] glory`((by) => happening({ op: 'pool', pool: 'glory', by })),
  phrase`gain ${amount} wrath`((by) => happening({ op: 'pool', pool: 'wrath', by })),
  phrase`gain ${amount} personal ruin`((by) => happening({ op: 'pool', pool: 'personal-ruin', by })),
)

const determines = (values: object): Clause[] => standing('determination', { op: 'determination', ...values })
const flag = (what: string): Clause[] => standing('determination', grant(what))

const forIt = maybe(phrase`for ${self}`(() => true))
const rolled = maybe(words('(when|on|from) [it] [roll] determination [roll]'))

/** These say nothing of Determination, so they are read only under that heading. */
export const determinationLine = oneOf<Clause[]>(
  phrase`spend [1] ${table({ ruin: 'ruin', glory: 'glory' })} (to|and) roll ${pool}`((cost, dice) =>
    determines({ dice, cost }),
  ),
  // A line that names no price has none.
  phrase`roll ${pool} [[,] without needing to spend ruin]`((dice) => determines({ dice, cost: 'free' })),
  phrase`not need [to] spend ruin`(() => determines({ cost: 'free' })),
  phrase`roll against mortal wounds`(() => flag('determination-mortal')),
  phrase`wounds is (negated|[simply] ignore) [instead [being] converted (to|into) shock]`(() =>
    flag('determination-no-shock'),
  ),
  phrase`ignore wounds instead converting they to shock`(() => flag('determination-no-shock')),
  phrase`excess icons [roll] heal [previously suffered] wounds`(() => flag('determination-heals')),
  phrase`heal ${number} ${harmKind} per six [roll] ${rolled}`(perSix),
  phrase`all six [roll] heal ${number} ${harmKind}`(perSix),
  phrase`per six [roll] , ${maybe(it)} heal ${number} ${harmKind}`((_, n, kind) => perSix(n, kind)),
  // The pool that the line prints is that attribute already.
  phrase`use ${tested} instead toughness to roll determination`(() => []),
)

function perSix(n: number, kind: string): Clause[] {
  return standing('determined', { op: 'heal', [kind]: n === 1 ? 'sixes' : `${n}*sixes` })
}

export const determination = oneOf<Clause[]>(
  phrase`(roll|use) determination against mortal wounds [use toughness]`(() => flag('determination-mortal')),
  phrase`determination may be roll against mortal wounds`(() => flag('determination-mortal')),
  phrase`[any|all] wounds negated by determination is ignore instead [being] converted (to|into) shock`(() =>
    flag('determination-no-shock'),
  ),
  phrase`(not suffer|not gain) shock (when|on|from) [roll] determination`(() =>
    flag('determination-no-shock'),
  ),
  phrase`not need [to] spend ruin (to|on) roll determination ${forIt}`(() => determines({ cost: 'free' })),
  phrase`not need to spend ruin to roll ${pool} determination`((dice) => determines({ dice, cost: 'free' })),
  phrase`heal ${number} ${harmKind} per six [it] roll when [it] roll determination`(perSix),
  phrase`cannot roll determination`(() => flag('no-determination')),
)
