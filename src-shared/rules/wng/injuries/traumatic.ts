import { say } from '../../../locales/message'
import { term, type Context } from '../../fight/context'
import { now } from '../../fight/scene'
import type { Term } from '../../fight/step'
import { conditionsOf, untilCured } from '../../fight/timer'
import { afflict } from '../afflict'
import type { Fighter } from '../game'
import type { BODY_PARTS, Condition } from '../state'
import type { TestTags } from '../test'

const RULE = 'wng.injuries'

type Part = (typeof BODY_PARTS)[number]

export function lossesOf(victim: Fighter, part: Part): Condition[] {
  return conditionsOf(victim).filter((each) => each.id === 'traumatic' && each.part === part)
}

export function losePart(victim: Fighter, part: Part, ctx: Context): void {
  const side = part === 'torso' ? {} : { side: rollSide(victim, part, ctx) }
  afflict(victim, { id: 'traumatic', part, ...side, since: now(victim.situation.scene) }, ctx)
  if (part === 'eye' && lossesOf(victim, part).length === 2)
    afflict(victim, { id: 'blinded', until: untilCured() }, ctx)
}

/** If the side that comes up is lost already, it is the other. */
function rollSide(victim: Fighter, part: Part, ctx: Context): 'left' | 'right' {
  const dice = { count: 1, sides: 6 }
  const { total } = ctx.roll({ name: 'side', rule: RULE, text: say('wng.injured-side'), dice, by: victim })
  const [rolled, other] = total <= 3 ? (['left', 'right'] as const) : (['right', 'left'] as const)
  return lossesOf(victim, part).some(({ side }) => side === rolled) ? other : rolled
}

/** These are no conditions, so they add to the worst of those. With both eyes lost, Blinded takes over. */
export function injuryTerms(tester: Fighter, { of, sight, combat }: TestTags): Term[] {
  if (tester.state.conditions.length === 0) return []
  // A grapple goes by touch.
  const needsSight = sight === true || (combat === true && !of?.includes('grapple'))
  const isEyed = needsSight && lossesOf(tester, 'eye').length === 1
  const isWeak = of?.includes('toughness') && lossesOf(tester, 'torso').length > 0
  return term(say('wng.condition.traumatic'), 2 * Number(isEyed) + Number(isWeak === true), RULE)
}

export function canOnlyCrawl(mover: Fighter): boolean {
  return lossesOf(mover, 'foot').length > 1 || lossesOf(mover, 'leg').length > 1
}

export function handsLost(holder: Fighter): number {
  return Math.max(lossesOf(holder, 'hand').length, lossesOf(holder, 'arm').length)
}
