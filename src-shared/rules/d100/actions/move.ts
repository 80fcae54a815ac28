import { say } from '../../../locales/message'
import { activate } from '../../abilities/activate'
import { effectsIn, switchOf } from '../../abilities/in-force'
import type { Context } from '../../fight/context'
import { memoryOf } from '../../fight/fighter'
import { roundOf } from '../../fight/scene'
import { untilNextTurn } from '../../fight/timer'
import { askToLeaveCover } from '../../space/cover'
import { checkPace, type Journey } from '../../space/figures'
import { movement } from '../characteristics'
import { conditionOn, has, invokes, isOut } from '../conditions/active'
import { afflict } from '../conditions/afflict'
import { spend, warnIfCannotRun } from '../economy'
import type { D100, Fighter } from '../game'
import { drawFreeAttacks } from '../melee/disengage'
import { passes } from '../test'
import { gainFatigue } from '../wounds/fatigue'

const RULE = 'd100.actions'
const PACES = ['half', 'full', 'run'] as const

type Pace = (typeof PACES)[number] | 'sprint'

/** The paces that it can choose, the slowest first, and how far each goes. */
export function pacesOf(
  actor: Fighter,
  usual = movement(actor),
): { paces: readonly Pace[]; metres: Record<Pace, number> } {
  return {
    paces: has(actor, 'sprints') ? [...PACES, 'sprint'] : PACES,
    metres: { ...usual, sprint: 2 * usual.run },
  }
}

/** `journey` is its way across a map. */
export function move(actor: Fighter, ctx: Context, journey?: Journey<D100>): void {
  const rules = activate('move', { self: actor }, ctx)
  for (const { active } of [...effectsIn(rules, 'speed-of'), ...effectsIn(rules, 'modify')]) {
    const { ability, owner } = active
    ctx.cause(
      ability.page,
      say('status.gains', { who: owner.name, what: ability.name }),
      switchOf(owner, ability),
    )
  }
  const { paces, metres } = pacesOf(actor, movement(actor, rules))
  const options = paces.map((value) => ({ value, text: say(`pace.${value}`, { metres: metres[value] }) }))
  const initial = conditionOn(actor, 'panicked')
    ? 'run'
    : (paces.find((each) => metres[each] >= (journey?.cost ?? 0)) ?? 'run')
  const pace = ctx.one({ name: 'pace', text: '', initial, options })
  if (journey) checkPace(journey, journey.cost, metres[pace], ctx)

  const runs = pace === 'run' || pace === 'sprint'
  spend(actor, 'move', pace === 'half' ? 1 : 2, ctx)
  if (runs) warnIfCannotRun(actor, ctx)
  if (has(actor, 'held-in-melee')) ctx.warn('d100.qualities', say('warn.challenged', { who: actor.name }))
  askToLeaveCover(actor, pace !== 'half', ctx)
  drawFreeAttacks(actor, ctx, journey?.reaches)
  if (isOut(actor)) return
  if (runs) afflict(actor, { id: 'running', until: untilNextTurn(actor) }, ctx)
  ctx.report(RULE, say(`pace.${pace}`, { metres: journey?.metres ?? metres[pace] }), 'plain')
  if (pace === 'sprint') tireOfSprinting(actor, ctx.at('sprint'))
}

/** Sprinting in two turns running costs 1 Fatigue. */
function tireOfSprinting(actor: Fighter, ctx: Context): void {
  const [last, round] = [memoryOf(actor, 'sprinted'), roundOf(actor.situation)]
  if (!last) return
  const isAgain = last.store[last.key] === round - 1
  last.store[last.key] = round
  if (!isAgain) return
  if (invokes(actor, 'long-winded', ctx) && passes(actor, 't', say('purpose.fatigue'), RULE, ctx)) return
  gainFatigue(actor, 1, ctx)
}
