import { say } from '../../locales/message'
import { sumOf, type Context } from '../fight/context'
import { isActing } from '../fight/fighter'
import { roundOf } from '../fight/scene'
import { standingTerms } from './abilities/creature/standing'
import { activeOn, conditionOn, sourceOfFlag, has } from './conditions/active'
import { familyOf } from './family'
import type { Fighter } from './game'
import type { Stance } from './state'
import { credit, creditTerm, granted } from './wounds/incoming'

type Limited = keyof Stance['used']

export function halvesSpent({ combatant }: Fighter): number {
  return combatant?.stance.taken.reduce((sum, { halves }) => sum + halves, 0) ?? 0
}

export function halvesLeft(fighter: Fighter): number {
  const allowed = has(fighter, 'no-actions', 'no-turn') ? 0 : has(fighter, 'half-action') ? 1 : 2
  return allowed - halvesSpent(fighter)
}

/** Spends `halves` Half Actions. Overspending only warns. */
export function spend(actor: Fighter, name: string, halves: number, ctx: Context): void {
  const who = actor.name
  const disabled =
    name === 'break-free' ? sourceOfFlag(actor, 'no-actions') : sourceOfFlag(actor, 'no-actions', 'snared')
  if (disabled) ctx.warn(disabled.entry.rule, say('warn.cannot-act', { who, why: disabled.name }))
  if (halves > 0) noteAction(actor, { name, halves }, ctx)
  if (!actor.combatant || !isActing(actor)) return

  const { taken } = actor.combatant.stance
  // An action of several rounds asks only for a whole turn.
  if (!disabled && !ctx.isSilent && Math.min(halves, 2) > halvesLeft(actor))
    ctx.warn('d100.actions', say('warn.no-actions', { who }))
  else if (halves > 0 && taken.some((action) => action.name === name))
    ctx.warn('d100.actions', say('warn.same-action'))
  taken.push({ name, halves })
}

/** Tells the conditions that an action ends or forbids. */
function noteAction(actor: Fighter, action: { name: string; halves: number }, ctx: Context): void {
  for (const { entry, self } of activeOn(actor))
    entry.onAction?.(actor, self, action, ctx.at(self.id, action.name))
}

export function spendReaction(fighter: Fighter, ctx: Context, which: Limited = 'reaction'): void {
  noteAction(fighter, { name: 'reaction', halves: 0 }, ctx)
  spendUse(fighter, which)
}

/** For a Run or a Charge. */
export function warnIfCannotRun(actor: Fighter, ctx: Context): void {
  const cause = sourceOfFlag(actor, 'no-run')
  if (cause) ctx.warn(cause.entry.rule, say('warn.no-run', { who: actor.name }))
}

export function timesUsed(fighter: Fighter, what: Limited): number {
  const spendUse = fighter.combatant?.stance.used[what]
  return spendUse?.round === roundOf(fighter.situation) ? spendUse.times : 0
}

export function spendUse(fighter: Fighter, what: Limited): void {
  if (!fighter.combatant) return
  fighter.combatant.stance.used[what] = {
    round: roundOf(fighter.situation),
    times: timesUsed(fighter, what) + 1,
  }
}

export function reactionsLeft(fighter: Fighter): number {
  if (has(fighter, 'no-actions', 'no-reactions')) return 0
  const given = sumOf(standingTerms(fighter, 'reactions'))
  return Math.max(0, usualReactions(fighter) + given - timesUsed(fighter, 'reaction'))
}

function usualReactions(fighter: Fighter): number {
  return 1 + (conditionOn(fighter, 'defensive') ? familyOf(fighter).stanceReactions : 0)
}

export type Way = 'dodge' | 'parry'

/** The Reactions that abilities give for evading only, in the order in which they are spent. */
const SPARES = { dodge: ['dodges', 'evasions'], parry: ['parries', 'evasions'] } as const

function spareFor(fighter: Fighter, way: Way): (typeof SPARES)[Way][number] | undefined {
  return SPARES[way].find((spare) => sumOf(standingTerms(fighter, spare)) > timesUsed(fighter, spare))
}

export function canEvade(fighter: Fighter, way: Way): boolean {
  return (
    reactionsLeft(fighter) > 0 ||
    spareFor(fighter, way) !== undefined ||
    (way === 'parry' && granted(fighter, 'free-parries') !== undefined)
  )
}

/** Spends a spare Reaction before the usual one, and names the ability that gave it. */
export function spendOnEvasion(fighter: Fighter, way: Way, ctx: Context): void {
  const free = way === 'parry' && granted(fighter, 'free-parries')
  if (free) return credit(free, say('d100-flag.free-parries'), ctx)
  const spare = spareFor(fighter, way)
  const isExtra =
    spare || (reactionsLeft(fighter) > 0 && timesUsed(fighter, 'reaction') >= usualReactions(fighter))
  const [giver] = isExtra ? standingTerms(fighter, spare ?? 'reactions') : []
  if (giver) creditTerm(giver, say('harm.extra-reaction'), ctx)
  spendReaction(fighter, ctx, spare)
}
