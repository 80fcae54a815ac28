import { say } from '../../../locales/message'
import { term, type Context } from '../../fight/context'
import type { Fighter } from '../game'
import { chooseDn, flatDn, rollTest, testOf } from '../test'
import { spendTurnToDeny } from '../turns'

const DENY_METRES = 50

export function deny(psyker: Fighter, ctx: Context): void {
  const rule = 'wng.deny'
  const number = (name: 'power' | 'potency', initial: number): number =>
    ctx.number({ name, text: say(`wng.deny-${name}`), initial, min: 0, max: 99 })
  const dn = [
    ...flatDn(2),
    ...term(say('wng.deny-power'), number('power', 3), rule),
    ...term(say('wng.deny-potency'), number('potency', 0), rule),
  ]
  ctx.tell(rule, say('wng.deny-range', { metres: DENY_METRES }))
  const { passed, complication } = rollTest(psyker, testOf(psyker, 'psychic', dn, rule), ctx)
  if (complication) ctx.report('wng.powers', say('wng.perils', { who: psyker.name }))
  ctx.report(rule, say(passed ? 'wng.denied' : 'wng.not-denied'), 'result')
  // Spend the turn after the test: ending a held turn may lift a penalty or deal Wounds.
  spendTurnToDeny(psyker, ctx)
}

/** Psyniscience. The GM says what there is to sense. */
export function senseWarp(psyker: Fighter, ctx: Context): void {
  const test = testOf(psyker, 'psychic', flatDn(chooseDn(ctx)), 'wng.powers')
  const { passed, complication } = rollTest(psyker, test, ctx)
  ctx.report('wng.powers', say(passed ? 'wng.passes' : 'wng.fails', { who: psyker.name }), 'result')
  if (complication) ctx.report('wng.powers', say('wng.perils', { who: psyker.name }))
}
