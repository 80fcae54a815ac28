import { current, isDraft } from 'immer'
import { say } from '../../../locales/message'
import { applyEffects } from '../../abilities/activate'
import { rollAmount } from '../../abilities/amount'
import { vocabularyOf } from '../../abilities/vocabulary'
import type { Context } from '../../fight/context'
import { everyone } from '../../fight/fighter'
import { ROUNDS_A_MINUTE } from '../../fight/scene'
import { conditionsOf } from '../../fight/timer'
import { activeOn, afflict, cure, cureAll, nameOfCondition, sustainedBy } from '../afflict'
import { isOut } from '../bodies/body'
import type { ConditionEntry } from '../condition'
import type { Fighter } from '../game'
import { suffer } from '../harm'
import type { Condition } from '../state'
import { passes } from '../test'
import { asRule, byOwnPower, canPlay, isByOwnPower } from './effects'
import type { Power } from './library'
import { plus, type Bought } from './potency'

const RULE = 'wng.psychic-sustain'

/** Starts sustaining a power. Returns the key that marks what it puts on its targets. */
export function sustain(
  psyker: Fighter,
  { id, name, damage, ed, ap, power: { reach, repeats, strain } }: Power,
  cast: { dn: number; spent: number; bought: Bought },
  ctx: Context,
): string {
  const keyOf = (nth: number): string => `${psyker.id}/${id}/${nth}`
  const running = (nth: number): Condition | undefined =>
    sustainedBy(psyker).find(({ sustained }) => sustained?.key === keyOf(nth))
  // A power on itself is renewed. One on others may run several times over.
  const renewed = reach === 'self' && running(1)
  if (renewed) cure(psyker, renewed, ctx)
  let nth = 1
  while (running(nth)) nth += 1

  const again = { op: 'damage', damage, ed: plus(ed, cast.bought.ed), ap: Math.abs(ap) }
  const sustained = {
    key: keyOf(nth),
    potency: cast.spent,
    ...(repeats && damage !== null && { eachTurn: [again] }),
    ...(strain && { strain: { shock: strain.shock, rounds: strain.per === 'minute' ? ROUNDS_A_MINUTE : 1 } }),
  }
  afflict(psyker, { id: 'sustaining', name, dn: Math.max(0, cast.dn), sustained }, ctx)
  return sustained.key
}

/** Runs `apply`, and ties the bonuses and conditions that it gives the target to a sustained power. */
export function tieTo(key: string, target: Fighter, apply: () => void): void {
  const before = new Set(conditionsOf(target))
  apply()
  // Whoever is knocked down stays down until it stands.
  const lasting = activeOn(target).flatMap(({ entry, self }) =>
    entry.pickable && self.id !== 'prone' ? self : [],
  )
  for (const condition of conditionsOf(target))
    if (!before.has(condition) && (condition.bonus || lasting.includes(condition)))
      condition.sustainedBy = key
}

function heldBy({ sustained }: Condition, target: Fighter): Condition[] {
  return conditionsOf(target).filter((each) => sustained && each.sustainedBy === sustained.key)
}

export const SUSTAINING: ConditionEntry = {
  rule: RULE,
  tone: 'warning',
  apart: true,
  onEnd(psyker, self, ctx) {
    for (const target of everyone(psyker.situation))
      for (const condition of heldBy(self, target)) cure(target, condition, ctx.at(target.id))
  },
  onTurnStart(psyker, self, outer) {
    const { key = '', strain, eachTurn = [] } = (isDraft(self) ? current(self) : self).sustained ?? {}
    const [name, ctx] = [nameOfCondition(self), byOwnPower(psyker, outer.at(key))]
    // An earlier power's turn may have ended this one.
    if (!sustainedBy(psyker).includes(self) || !canPlay(eachTurn, vocabularyOf(psyker))) return
    self.rounds = (self.rounds ?? 0) + 1
    for (const target of eachTurn.length > 0 ? everyone(psyker.situation) : []) {
      if (isOut(target) || heldBy(self, target).length === 0) continue
      ctx.tell(RULE, say('status.gains', { who: target.name, what: name }), 'harm')
      applyEffects(eachTurn, asRule(psyker, name, { self: target }), ctx.at(target.id))
    }
    if (!strain || self.rounds % strain.rounds > 0) return
    const shock = Math.max(0, rollAmount(strain.shock, asRule(psyker, name, { self: psyker }), ctx, 'strain'))
    ctx.tell(RULE, say('wng-psychic.strains', { what: name, n: shock }), 'harm')
    suffer(psyker, { shock }, ctx)
  },
  onHarm(psyker, dn, ctx) {
    if (isByOwnPower(psyker, ctx)) return
    if (!passes(psyker, 'willpower', dn, RULE, ctx, say('wng-psychic.to-sustain')))
      cureAll(psyker, 'sustaining', ctx)
  },
}
