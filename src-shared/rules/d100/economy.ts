import { total } from '../../lists'
import { say } from '../../locales/message'
import type { Context } from '../fight/context'
import { isActing } from '../fight/fighter'
import { roundOf } from '../fight/scene'
import { conditionOn, sourceOfFlag, has } from './conditions/active'
import { familyOf } from './family'
import type { Fighter } from './game'
import type { Stance } from './state'

type Limited = keyof Stance['used']

export function halvesSpent({ combatant }: Fighter): number {
  return total(combatant?.stance.taken.map(({ halves }) => halves) ?? [])
}

export function halvesLeft(fighter: Fighter): number {
  const allowed = has(fighter, 'no-actions') ? 0 : has(fighter, 'half-action') ? 1 : 2
  return allowed - halvesSpent(fighter)
}

/** Spends `halves` Half Actions. Overspending only warns. */
export function spend(actor: Fighter, name: string, halves: number, ctx: Context): void {
  const who = actor.name
  const disabled =
    name === 'break-free' ? sourceOfFlag(actor, 'no-actions') : sourceOfFlag(actor, 'no-actions', 'snared')
  if (disabled) ctx.warn(disabled.entry.rule, say('warn.cannot-act', { who, why: disabled.name }))
  if (!actor.combatant || !isActing(actor)) return

  const { taken } = actor.combatant.stance
  // An action of several rounds, such as a long reload, asks only for a whole turn.
  if (!disabled && Math.min(halves, 2) > halvesLeft(actor))
    ctx.warn('d100.actions', say('warn.no-actions', { who }))
  else if (halves > 0 && taken.some((action) => action.name === name))
    ctx.warn('d100.actions', say('warn.same-action'))
  taken.push({ name, halves })
}

/** For a Run or a Charge. */
export function warnIfCannotRun(actor: Fighter, ctx: Context): void {
  const cause = sourceOfFlag(actor, 'no-run')
  if (cause) ctx.warn(cause.entry.rule, say('warn.no-run', { who: actor.name }))
}

export function timesUsed(fighter: Fighter, what: Limited): number {
  const use = fighter.combatant?.stance.used[what]
  return use?.round === roundOf(fighter.situation) ? use.times : 0
}

export function use(fighter: Fighter, what: Limited): void {
  if (!fighter.combatant) return
  fighter.combatant.stance.used[what] = {
    round: roundOf(fighter.situation),
    times: timesUsed(fighter, what) + 1,
  }
}

export function reactionsLeft(fighter: Fighter): number {
  if (has(fighter, 'no-actions')) return 0
  const extra = conditionOn(fighter, 'defensive') ? familyOf(fighter).stanceReactions : 0
  return Math.max(0, 1 + extra - timesUsed(fighter, 'reaction'))
}
