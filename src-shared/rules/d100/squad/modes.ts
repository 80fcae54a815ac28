import { say } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { isActing, memoryOf } from '../../fight/fighter'
import { forTurns, untilFightEnds } from '../../fight/timer'
import { mapOf } from '../../space/map-rules'
import { afflict } from '../conditions/afflict'
import { reactionsLeft, spend, spendUse } from '../economy'
import type { Fighter } from '../game'
import { passesChallenge } from './commands'
import { changeCohesion, cohesionOf, RULE, squadOf } from './pool'

/** In metres: at any Rank, in sight, and at the highest, by vox. */
const [NEAR_SUPPORT, FARTHEST_SUPPORT] = [30, 120]

/** Asks only what a map leaves in doubt. A Marine's Rank is not kept, so the GM says whether the vox reaches. */
export function isSupported(marine: Fighter, ctx: Context): boolean {
  const map = mapOf(marine)
  const others = squadOf(marine.situation).filter(({ id }) => id !== marine.id)
  const ranges = others.map((other) => ({
    metres: map?.metres(marine, other),
    seen: map?.sees(marine, other),
  }))
  if (ranges.some(({ metres = Infinity, seen }) => seen && metres <= NEAR_SUPPORT)) return true
  const nearest = Math.min(...ranges.map(({ metres = 0 }) => metres))
  if (nearest > FARTHEST_SUPPORT) return false

  const question = {
    name: 'supported',
    rule: RULE,
    text: say('squad.supported', { who: marine.name }),
  } as const
  if (ranges.some(({ metres }) => metres === undefined)) return ctx.flag({ ...question, initial: true })
  ctx.tell(RULE, say('squad.vox-only', { metres: nearest }))
  return ctx.flag({ ...question, initial: false, memory: memoryOf(marine, 'supported') })
}

export function enterSquadMode(marine: Fighter, ctx: Context): void {
  const { situation, name: who } = marine
  if (cohesionOf(situation).value === 0) ctx.warn(RULE, say('squad.too-little'))
  if (!isSupported(marine, ctx)) ctx.warn(RULE, say('squad.alone', { who }))

  const reacts = !isActing(marine)
  if (!reacts && !ctx.flag({ name: 'at-once', rule: RULE, text: say('squad.at-once'), initial: false })) {
    spend(marine, 'squad-mode', 2, ctx)
    return joinIn(marine, 1, ctx)
  }
  if (reacts && reactionsLeft(marine) === 0) ctx.warn('d100.actions', say('squad.no-reaction', { who }))
  if (reacts) spendUse(marine, 'reaction')
  if (passesChallenge(situation, ctx))
    return afflict(marine, { id: 'squad-mode', until: untilFightEnds() }, ctx)

  const turnsToLose = Number(reacts)
  afflict(marine, { id: 'out-of-step', until: forTurns(marine, turnsToLose) }, ctx)
  joinIn(marine, turnsToLose + 1, ctx)
}

function joinIn(marine: Fighter, turns: number, ctx: Context): void {
  afflict(marine, { id: 'joining-squad', until: { ends: 'turn-start', of: marine.id, turns } }, ctx)
}

export function useSquadAbility({ situation, name: who }: Fighter, ctx: Context): void {
  const what = ctx.words({ name: 'what', text: say('squad.ability'), initial: '' })
  const cost = ctx.number({ name: 'cost', text: say('squad.cohesion'), initial: 1, min: 0, max: 20 })
  if (cost > cohesionOf(situation).value) ctx.warn(RULE, say('squad.too-little'))
  ctx.report(RULE, say('status.gains', { who, what: what || say('manoeuvre.squad-ability') }), 'plain')
  if (cost > 0) changeCohesion(situation, -cost, ctx)
}
