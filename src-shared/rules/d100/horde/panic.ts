import { groupBy, total } from '../../../lists'
import { say } from '../../../locales/message'
import { term, type Context } from '../../fight/context'
import { untilFightEnds } from '../../fight/timer'
import { activeOn, conditionOn, has, isOut } from '../conditions/active'
import { afflict } from '../conditions/afflict'
import type { Fighter } from '../game'
import { rollTest } from '../test'
import { magnitudeOf } from './horde'

const RULE = 'horde.panic'

/**
 * How near a horde is to panic. `steady` and `wavering` test only after a heavy loss, `failing` tests every
 * turn, and `broken` panics with no test.
 */
export type PanicStage = 'fearless' | 'steady' | 'wavering' | 'failing' | 'broken'

export function panicStageAt(fighter: Fighter, magnitude: number): PanicStage {
  const start = fighter.state.horde?.start ?? 0
  if (has(fighter, 'fearless')) return 'fearless'
  if (has(fighter, 'disciplined')) {
    if (magnitude < start / 4) return 'failing'
    return magnitude <= start / 4 ? 'wavering' : 'steady'
  }
  if (magnitude < start / 4) return 'broken'
  return magnitude < start / 2 ? 'wavering' : 'steady'
}

export function panicModifier(stage: PanicStage): number {
  return stage === 'steady' ? 0 : -10
}

/** The loss that calls for a test, from the given Magnitude. */
export function heavyLoss(fighter: Fighter, from = magnitudeOf(fighter)): number {
  const { panicShare } = fighter.situation.options
  return Math.ceil((panicShare === 'starting' ? (fighter.state.horde?.start ?? 0) : from) / 4)
}

export function isRouted(fighter: Fighter): boolean {
  return Boolean(conditionOn(fighter, 'panicked') ?? conditionOn(fighter, 'withdrawing'))
}

/** What will happen at the start of the horde's next turn, if nothing changes. */
export function panicDue(fighter: Fighter): 'test' | 'panics' | undefined {
  if (!fighter.state.horde || isOut(fighter) || isRouted(fighter)) return undefined
  const stage = panicStageAt(fighter, magnitudeOf(fighter))
  if (stage === 'fearless') return undefined
  if (stage === 'broken') return 'panics'

  const byTurn = fighter.situation.options.panicSpan === 'one-turn'
  const spans = groupBy(fighter.combatant?.stance.losses ?? [], ({ turn }) => byTurn && turn)
  const shaken = spans.some(
    (span) => total(span.map(({ amount }) => amount)) >= heavyLoss(fighter, span[0].from),
  )
  return shaken || stage === 'failing' ? 'test' : undefined
}

export function checkPanic(fighter: Fighter, ctx: Context): void {
  const due = panicDue(fighter)
  if (fighter.combatant?.stance.losses.length) fighter.combatant.stance.losses = []
  if (!due) return

  const who = fighter.name
  ctx.heading(say('horde.panic-title', { who }), RULE)
  if (due === 'panics') ctx.tell(RULE, say('horde.below-quarter', { who }), 'harm')
  else {
    const modifiers = term(
      say('horde.losses'),
      panicModifier(panicStageAt(fighter, magnitudeOf(fighter))),
      RULE,
    )
    const purpose = say('purpose.panic')
    if (rollTest(fighter, { rule: RULE, characteristic: 'wp', modifiers, purpose }, ctx).passed) {
      return ctx.report(RULE, say('horde.holds', { who }), 'plain')
    }
  }

  const trait = activeOn(fighter).find(({ entry }) => entry.inPlaceOfPanic)
  if (trait) trait.entry.inPlaceOfPanic?.(fighter, ctx)
  else afflict(fighter, { id: 'panicked', until: untilFightEnds() }, ctx)
}
