import { say } from '../../../locales/message'
import { termOf } from '../../abilities/in-force'
import { sumOf, term, type Context } from '../../fight/context'
import type { Term } from '../../fight/step'
import { withImplied, type Resistible } from '../abilities/creature/threats'
import type { Characteristic } from '../creature'
import type { Fighter } from '../game'
import { oppose, type Contender, type Contest } from '../opposed'
import type { TestResult } from '../test'
import { granted } from '../wounds/incoming'
import { effortAt, STRENGTH_OPTIONS, type Effort, type Strength } from './effort'
import { payFor } from './focus'
import type { Power } from './power'
import { currentPsyRating } from './psyker'

const RULE = 'psychic.opposed'

interface Attempt {
  psyker: Contender
  result: TestResult
  power: Power
  against: Characteristic
}

/** Rolls one target's side of an opposed power, against the psyker's one roll. */
export function resist(target: Fighter, { psyker, result, power, against }: Attempt, ctx: Context): Contest {
  const here = ctx.at('resist')
  const effort = against === 'wp' ? chooseEffortToResist(target, here) : undefined
  const threats: Resistible[] = [
    power.mind ? 'mind' : 'psychic',
    ...(power.commands ? ['mind-control' as const] : []),
  ]
  const test = {
    rule: RULE,
    characteristic: against,
    tags: withImplied(threats),
    modifiers: [...(effort ? termsOf(effort, target) : []), ...lethalTerms(power, here)],
    purpose: say('purpose.ability', { name: power.weapon.name }),
  } as const
  const contest = oppose(psyker, result, { fighter: target, test }, ctx)
  if (effort) payFor(effort, target, contest.answer, here)
  return contest
}

function chooseEffortToResist(target: Fighter, ctx: Context): Effort | undefined {
  const rating = currentPsyRating(target)
  if (rating === 0 || target.situation.options.focus !== 'strength') return undefined
  const strength = ctx.one<Strength | 'none'>({
    name: 'strength',
    rule: RULE,
    text: target.name,
    initial: 'none',
    options: [{ value: 'none', text: say('psy.will-alone') }, ...STRENGTH_OPTIONS],
  })
  return strength === 'none' ? undefined : effortAt(strength, target, rating, ctx)
}

function termsOf({ terms }: Effort, target: Fighter): Term[] {
  const doubling = granted(target, 'doubles-resistance')
  return doubling ? [...terms, ...termOf(doubling, sumOf(terms))] : terms
}

function lethalTerms({ commands }: Power, ctx: Context): Term[] {
  const text = say('psy.lethal-order')
  return term(
    text,
    commands && ctx.flag({ name: 'lethal', rule: RULE, text, initial: false }) && commands,
    RULE,
  )
}
