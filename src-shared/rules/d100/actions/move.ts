import { say } from '../../../locales/message'
import { activate } from '../../abilities/activate'
import { effectsIn, switchOf } from '../../abilities/in-force'
import type { Context } from '../../fight/context'
import { memoryOf } from '../../fight/fighter'
import { roundOf } from '../../fight/scene'
import { untilNextTurn } from '../../fight/timer'
import { movement } from '../characteristics'
import { conditionOn, has, invokes, isOut } from '../conditions/active'
import { afflict } from '../conditions/afflict'
import { spend, warnIfCannotRun } from '../economy'
import type { Fighter } from '../game'
import { drawFreeAttacks } from '../melee/disengage'
import { passes } from '../test'
import { gainFatigue } from '../wounds/fatigue'

const RULE = 'd100.actions'
const PACES = ['half', 'full', 'run'] as const

export function move(actor: Fighter, ctx: Context): void {
  const rules = activate('move', { self: actor }, ctx)
  for (const { active } of [...effectsIn(rules, 'speed-of'), ...effectsIn(rules, 'modify')]) {
    const { ability, owner } = active
    ctx.cause(
      ability.page,
      say('status.gains', { who: owner.name, what: ability.name }),
      switchOf(owner, ability),
    )
  }
  const usual = movement(actor, rules)
  const metres = { ...usual, sprint: 2 * usual.run }
  const paces = has(actor, 'sprints') ? ([...PACES, 'sprint'] as const) : PACES
  const options = paces.map((value) => ({ value, text: say(`pace.${value}`, { metres: metres[value] }) }))
  const initial = conditionOn(actor, 'panicked') ? 'run' : 'half'
  const pace = ctx.one({ name: 'pace', text: '', initial, options })

  const runs = pace === 'run' || pace === 'sprint'
  spend(actor, 'move', pace === 'half' ? 1 : 2, ctx)
  if (runs) warnIfCannotRun(actor, ctx)
  if (has(actor, 'held-in-melee')) ctx.warn('d100.qualities', say('warn.challenged', { who: actor.name }))
  drawFreeAttacks(actor, ctx)
  if (isOut(actor)) return
  if (runs) afflict(actor, { id: 'running', until: untilNextTurn(actor) }, ctx)
  ctx.report(RULE, say(`pace.${pace}`, { metres: metres[pace] }), 'plain')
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
