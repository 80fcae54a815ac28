import { say } from '../../../locales/message'
import { term, type Context } from '../../fight/context'
import { othersOf } from '../../fight/sides'
import { cure, nameOfCondition, sustainedBy } from '../afflict'
import type { Fighter } from '../game'
import { rollMastery } from '../psychic/mastery'
import { facePerils } from '../psychic/perils'
import type { Condition } from '../state'
import { chooseDn, flatDn, testOf } from '../test'
import { spendTurnToDeny } from '../turns'

const RULE = 'wng.deny'
const DENY_METRES = 50

export function deny(psyker: Fighter, ctx: Context): void {
  const running = chooseRunning(psyker, ctx)
  const number = (name: 'power' | 'potency', initial: number): number =>
    ctx.number({ name, text: say(`wng.deny-${name}`), initial, min: 0, max: 99 })
  const dn = [
    ...flatDn(2),
    ...term(say('wng.deny-power'), number('power', running?.power.dn ?? 3), RULE),
    ...term(say('wng.deny-potency'), number('potency', running?.power.sustained?.potency ?? 0), RULE),
  ]
  ctx.tell(RULE, say('wng.deny-range', { metres: DENY_METRES }))
  const result = rollMastery(psyker, testOf(psyker, 'psychic', dn, RULE), ctx)
  ctx.report(RULE, say(result.passed ? 'wng.denied' : 'wng.not-denied'), 'result')
  if (result.passed && running) cure(running.owner, running.power, ctx.at('denied'))
  facePerils(psyker, result, ctx)
  // Spend the turn after the test: ending a held turn may lift a penalty or deal Wounds.
  spendTurnToDeny(psyker, ctx)
}

/** Asks whether it is a sustained power that is Denied. The default is a foe's. */
function chooseRunning(psyker: Fighter, ctx: Context): { owner: Fighter; power: Condition } | undefined {
  const all = othersOf(psyker).flatMap((owner) =>
    sustainedBy(owner).map((power) => ({
      owner,
      power,
      value: power.sustained?.key ?? '',
      text: say('status.gains', { who: owner.name, what: nameOfCondition(power) }),
    })),
  )
  if (all.length === 0) return undefined
  const options = [
    { value: '', text: say('wng-psychic.deny-new') },
    ...all.map(({ value, text }) => ({ value, text })),
  ]
  const initial = all.find(({ owner }) => owner.side !== psyker.side)?.value ?? ''
  const chosen = ctx.one({ name: 'running', rule: 'wng.psychic-sustain', text: '', initial, options })
  return all.find(({ value }) => value === chosen)
}

/** Psyniscience. The GM says what there is to sense. */
export function senseWarp(psyker: Fighter, ctx: Context): void {
  const result = rollMastery(psyker, testOf(psyker, 'psychic', flatDn(chooseDn(ctx)), 'wng.powers'), ctx)
  ctx.report('wng.powers', say(result.passed ? 'wng.passes' : 'wng.fails', { who: psyker.name }), 'result')
  facePerils(psyker, result, ctx)
}
