import type { Amount } from '../../../../abilities/schema'
import type { Skill } from '../../../creature'
import { printedPool } from '../../../values'
import { listOf, maybe, oneOf, phrase, table, words, type Phrase } from '../text/phrase'
import { amount, number } from './amounts'
import { grant, narrowed, ON_THE_MIND, PROMPT, standing, type Clause, type TriggerFacts } from './meaning'
import { it, its } from './people'
import { attack, onRoll, test } from './rolls'
import { conditions, reach, skill, tested } from './terms'

// What the threat is spared: penalties, conditions, tests, and the usual price of an action.

const ATTACK = { on: 'attack' }
const ATTACKS_BY_SKILL: Record<string, string> = { weapon: 'melee', ballistic: 'ranged' }

function offset(at: TriggerFacts, what: string, by?: Amount): Clause[] {
  return standing(at, { op: 'offset', what, ...(by !== undefined && { by }) })
}

const penaltyWord = words('[any|all] [dn] (penalty|increase)|dn')
const forReach = phrase`[for|on] ${reach} [attack]`((fact) => fact)

const multiAttack = oneOf<TriggerFacts>(
  phrase`${penaltyWord} [for|from] [make] ${maybe(reach)} multi attack ${maybe(forReach)}`(
    (_, before, after) => narrowed(ATTACK, ...[before ?? after ?? []].flat()),
  ),
  phrase`multi attack ${penaltyWord} ${maybe(forReach)}`((_, fact) =>
    narrowed(ATTACK, ...(fact ? [fact] : [])),
  ),
)

const penalty = oneOf<Clause[]>(
  phrase`${multiAttack}`((at) => offset(at, 'multi-attack')),
  phrase`${penaltyWord} [to dn] (for|from) [being] (wounded|wounds)`(() => offset({ on: 'test' }, 'wounded')),
  phrase`${table({
    'heavy [x] trait [on (its|any|all) weapons [(it|they) wield]]': 'heavy',
    'unwieldy trait [on (its|any|all) weapons]': 'unwieldy',
    '[target] cover|penalty (for|from) cover': 'cover',
    '[any|all] range penalty': 'range',
  })}`((what) => offset(ATTACK, what)),
  phrase`[any|all] vision penalty ${onRoll}`((roll) =>
    roll.on === 'attack' ? offset(roll, 'vision') : undefined,
  ),
  phrase`difficult terrain`(() => offset({ on: 'always' }, 'terrain')),
)

const immunity = phrase`${conditions}`((all) =>
  // Exhaustion follows from Shock, and is no condition that the engine can refuse.
  all.flatMap((to) =>
    to === 'exhausted' ? standing('exhausted', PROMPT) : standing('always', { op: 'immune', to }),
  ),
)

/** "Stealth pool of 8", if that is what the stat block has. */
const statedPool = phrase`${skill} [dice] pool ${maybe(number)}`((id, dice) => ({ id: id as Skill, dice }))
const printedSkill: Phrase<string> = (input, at) =>
  statedPool(input, at).flatMap(({ value: { id, dice }, end }) =>
    dice === undefined || input.ask((creature) => dice === printedPool(creature, id))
      ? { value: id, end }
      : [],
  )

const passes = (facts: string[]): Clause[] => standing({ on: 'test', if: facts }, grant('passes'))

export const exemption = oneOf<Clause[]>(
  phrase`(ignore|not suffer|suffer no|take no) ${listOf(penalty, '[,] (and|or)')}`((all) => all.flat()),
  phrase`reduce ${multiAttack} (by|on) [up to|equal to] ${amount} [dn]`((at, by) =>
    offset(at, 'multi-attack', by),
  ),
  phrase`${multiAttack} is reduce by ${amount} [dn]`((at, by) => offset(at, 'multi-attack', by)),
  phrase`reduce dn penalty by [equal to] ${amount}`((by) =>
    offset({ on: 'multi-attack' }, 'multi-attack', by),
  ),
  phrase`reduce ap incoming attack by ${amount} [step]`((by) => offset({ on: 'attacked' }, 'ap', by)),
  phrase`${its} resilience (is not|cannot be) (reduce|modified) by [attack] ap`(() =>
    offset({ on: 'attacked' }, 'ap'),
  ),

  phrase`(is immune to|is unaffected by|cannot suffer|not suffer) ${immunity}`((clauses) => clauses),
  phrase`cannot suffocate`(() => standing('always', { op: 'immune', to: 'suffocating' })),
  phrase`(is unaffected by|ignore) [any] ability this target mind`(() =>
    ON_THE_MIND.map(({ for: group, moments: [at] }) => ({ at, for: group, do: [PROMPT] })),
  ),
  phrase`(not suffer|cannot suffer|suffer no|not gain) shock [damage]`(() =>
    standing('damaged', grant('no-shock')),
  ),

  phrase`pass ${test}`((facts) => (facts.length > 0 ? passes(facts) : undefined)),
  phrase`[then] [this] test pass|pass`(() => standing('roll', grant('passes'))),
  phrase`not need to make resolve test ${maybe(words('to continue fighting'))}`((isMorale) =>
    passes([isMorale ? 'tests:morale' : 'tests:resolve']),
  ),

  phrase`use ${tested} instead ${skill} ${maybe(onRoll)}`((what, usual, roll = { on: 'test' }) => {
    const fact = roll.on === 'test' ? `tests:${usual}` : ATTACKS_BY_SKILL[usual]
    return fact ? standing(narrowed(roll, fact), { op: 'use-pool', what }) : undefined
  }),
  phrase`use ${maybe(its)} ${printedSkill} ${onRoll}`((_, what, roll) =>
    standing(roll, { op: 'use-pool', what }),
  ),
  phrase`fall back [from engagement range] as simple action [[,] instead [as] combat action]`(() =>
    standing('always', grant('quick-fall-back')),
  ),
  phrase`not provoke reflexive attack when ${maybe(it)} (move|moving) out engagement`(() =>
    standing('always', grant('leaves-freely')),
  ),
  phrase`${its} ranged weapons (is treated as having|count as having|has) pistol trait`(() =>
    standing('always', grant('fires-engaged')),
  ),
  phrase`fire [ranged] weapons with assault trait (as part|on) sprint without (increase dn|dn (increase|penalty))`(
    () => offset(ATTACK, 'assault'),
  ),
  phrase`all wounds inflict is mortal wounds`(() => standing('attack', grant('mortal-wounds'))),
  phrase`enemy (not gain|gain no) benefit [from] cover against ${attack}`((facts) =>
    offset({ on: 'attack', if: facts }, 'cover'),
  ),
)
