import { say } from '../../../locales/message'
import { activate } from '../../abilities/activate'
import type { Context } from '../../fight/context'
import { removeCondition } from '../../fight/timer'
import { activeOn, afflict, conditionOn } from '../afflict'
import { catalogueOf, type Fighter } from '../game'
import { die, heal, releaseHeld, restoreShock, sufferTrauma, woundsIn } from '../harm'
import { sufferMemorable } from '../injuries/memorable'
import { classOf, isExhausted, isTroop, valueOf } from '../values'
import type { Body } from './body'
import { rollDetermination } from './determination'
import { resilienceTerms } from './resilience'

/** One character or threat, with Wounds and Shock. */
export const CREATURE: Body = {
  isGroup: false,
  gauge(fighter) {
    const { dead, wounds } = fighter.state
    const max = valueOf(fighter, 'wounds')
    const dying = conditionOn(fighter, 'dying')
    // Worded as its tag is, with the count of injuries, so that a row can show it once.
    const note = dead ? say('mark.dead') : dying && catalogueOf(fighter).describe(dying)
    return {
      text: say('stat.wounds'),
      caption: wounds < max ? 'gauge.wounds' : 'gauge.standing',
      rule: 'wng.damage',
      value: Math.max(0, max - wounds),
      max,
      marks: [],
      note,
    }
  },
  isDestroyed: ({ dead }) => dead,
  harm: ({ wounds }) => wounds,
  harmUnit: 'expected.wounds',

  members: () => 1,
  membersHit: () => 1,

  soak: resilienceTerms,

  resist: rollDetermination,
  suffer(victim, harm, ctx) {
    const dealt = woundsIn(harm)
    const overflow = takeShock(victim, (harm.shock ?? 0) + (harm.agonising ? dealt : 0), ctx)
    takeWounds(victim, dealt + overflow, ctx)
  },
  die(victim, rule, ctx) {
    victim.state.dead = true
    ctx.report(rule, say('damage.dies', { who: victim.name }))
    for (const { entry, self } of activeOn(victim)) {
      if (entry.ongoing || self.id === 'dying') removeCondition(victim, self)
    }
    releaseHeld(victim, ctx)
  },
  takesCritical: () => true,
  keepsInjuries: true,
  heal(patient, { wounds, shock }, ctx) {
    heal(patient, wounds, ctx)
    restoreShock(patient, shock, ctx)
  },
  revive(patient, wounds, shock) {
    const { state } = patient
    const most = valueOf(patient, 'shock') ?? 0
    state.dead = false
    state.wounds = Math.max(0, valueOf(patient, 'wounds') - wounds)
    state.shock = shock === undefined ? Math.min(state.shock, most) : Math.max(0, most - shock)
  },

  adjustGauge(subject, edit) {
    const { state } = subject
    const max = valueOf(subject, 'wounds')
    const left = edit.number('gauge', say('stat.wounds'), Math.max(0, max - state.wounds), max)
    if (left > 0 || state.wounds < max) state.wounds = max - left
    if (valueOf(subject, 'shock') !== null)
      state.shock = edit.number('shock', say('wng.shock'), state.shock, 999)
    state.dead = edit.flag('dead', say('mark.dead'), state.dead)
  },
}

/** Applies Shock. Returns the points that became Mortal Wounds because the victim was Exhausted. */
function takeShock(victim: Fighter, points: number, ctx: Context): number {
  const { state, name: who } = victim
  const max = valueOf(victim, 'shock')
  if (points === 0 || max === null) return 0
  if (isExhausted(victim)) {
    ctx.tell('wng.wounded', say('wng.shock-wounds', { who, n: points }), 'harm')
    return points
  }
  const from = state.shock
  state.shock += points
  ctx.report('wng.wounded', say('fight.gauge', { who, gauge: say('wng.shock-taken'), from, to: state.shock }))
  if (!isExhausted(victim)) return 0
  activate('exhausted', { self: victim }, ctx.at('exhausted'))
  if (isTroop(victim)) die(victim, 'wng.threats', ctx, say('wng.death.exhausted'))
  else ctx.report('wng.wounded', say('status.gains', { who, what: say('wng.exhausted') }))
  return 0
}

function takeWounds(victim: Fighter, points: number, ctx: Context): void {
  const { state } = victim
  const max = valueOf(victim, 'wounds')
  if (points === 0 || state.dead) return
  // Capped at one past the maximum, so that healing a single Wound ends Dying.
  state.wounds = Math.min(max + 1, state.wounds + points)
  if (state.wounds <= max) return

  if (points > 2 * max && !isTroop(victim))
    return die(victim, 'wng.dying', ctx, say('wng.death.outright', { n: points, max }))
  // Its own id path, since a complication in the same hit can roll a Traumatic Injury too.
  if (conditionOn(victim, 'dying')) return sufferTrauma(victim, ctx.at('wounds', 'trauma'))
  const question = { name: 'lingers', rule: 'wng.threats', text: say('wng.lingers'), initial: false } as const
  if (!victim.player && !(classOf(victim) === 'adversary' && ctx.flag(question)))
    return die(victim, 'wng.threats', ctx)

  afflict(victim, { id: 'dying', value: 0 }, ctx)
  sufferMemorable(victim, ctx.at('wounds'))
  afflict(victim, { id: 'prone' }, ctx)
}
