import { say } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { chooseOne, isActing } from '../../fight/fighter'
import { othersOf } from '../../fight/sides'
import type { RuleKey } from '../../fight/step'
import { forTurns } from '../../fight/timer'
import { conditionOn } from '../conditions/active'
import { afflict, cure } from '../conditions/afflict'
import type { ConditionEntry } from '../conditions/entry'
import type { Fighter } from '../game'
import { opposedTest } from '../opposed'

const RULE = 'd100.delay'

/** Opposed Agility, between two who would act at the same moment. */
export function raceAgainst(actor: Fighter, rival: Fighter, rule: RuleKey, ctx: Context): void {
  const test = { rule, characteristic: 'ag' } as const
  const { won, lost } = opposedTest({ fighter: actor, test }, { fighter: rival, test }, ctx)
  if (won) ctx.tell(rule, say('delay.goes-first', { who: actor.name }))
  if (lost) ctx.warn(rule, say('delay.goes-first', { who: rival.name }))
}

/** The next action that it takes out of turn is the one that it held. */
export const useHeldAction: ConditionEntry['onAction'] = (holder, self, { name, halves }, ctx) => {
  const who = holder.name
  if (halves === 0) return
  if (isActing(holder)) return ctx.warn(RULE, say('delay.turn-over', { who }))
  if (halves > 1) ctx.warn(RULE, say('delay.only-half', { who }))

  const waiting = othersOf(holder).filter((each) => conditionOn(each, 'delaying'))
  const question = {
    name: 'rival',
    rule: RULE,
    text: say('delay.rival'),
    nobody: say('common.none'),
  } as const
  const rival = chooseOne(waiting, ctx, question)
  if (rival) raceAgainst(holder, rival, RULE, ctx)
  cure(holder, self, ctx)
  if (name === 'attack' && holder.situation.options.family === 'second')
    afflict(holder, { id: 'attack-spent', until: forTurns(holder, 1) }, ctx)
}
