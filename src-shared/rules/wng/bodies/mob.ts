import { LIMITS } from '../../../limits'
import { say } from '../../../locales/message'
import { term, type Context } from '../../fight/context'
import { required } from '../../fight/scene'
import { blastOf } from '../attack/to-hit'
import type { Fighter } from '../game'
import { releaseHeld } from '../harm'
import type { State } from '../state'
import { half, valueOf } from '../values'
import type { Body } from './body'
import { resilienceTerms } from './resilience'

const RULE = 'wng.mob'

/** A mob counts members in place of Wounds: any Wound kills each member that the hit strikes. */
export const MOB: Body = {
  isGroup: true,
  gauge({ state }) {
    const { size, start } = mobOf(state)
    return {
      text: say('wng.members'),
      caption: 'gauge.members',
      rule: RULE,
      value: size,
      max: start,
      marks: [start / 2],
    }
  },
  tag: { text: say('wng.mob'), rule: RULE, tone: 'plain' },
  isDestroyed: (state) => state.dead || mobOf(state).size === 0,
  harm: (state) => -mobOf(state).size,
  harmUnit: 'expected.members',

  members: (state) => mobOf(state).size,
  membersHit: ({ state }, reach, ctx) =>
    Math.min(mobOf(state).size, ctx.sum(RULE, reach, { text: say('wng.members-hit') })),

  soak: resilienceTerms,

  resist: (_victim, harm) => harm,
  suffer(victim, { wounds = 0, mortal = 0, shock = 0, members = 1 }, ctx) {
    if (wounds + mortal > 0 || shock > (valueOf(victim, 'shock') ?? Infinity)) slay(victim, members, ctx)
    else if (shock > 0) ctx.tell(RULE, say('wng.mob-shrugs', { who: victim.name, shock }))
  },
  die: (victim, _rule, ctx) => slay(victim, mobOf(victim.state).size, ctx),
  // Only a Blast's critical is rolled. Any other kills its first target outright.
  takesCritical: (strike) => blastOf(strike) !== undefined,
  onUnrolledCritical(victim, ctx) {
    ctx.report(RULE, say('wng.critical-kills'))
    slay(victim, 1, ctx)
  },
  // Those who were wounded are dead, and the rest were not touched.
  keepsInjuries: false,
  heal({ state }, { members }) {
    const mob = mobOf(state)
    mob.size = Math.max(mob.size, Math.min(mob.start, mob.size + members))
  },
  revive({ state }) {
    state.dead = false
    mobOf(state).size = 1
  },

  adjustGauge({ state }, edit) {
    const mob = mobOf(state)
    mob.size = edit.number('gauge', say('wng.members'), mob.size, LIMITS.magnitude)
    mob.start = Math.max(mob.start, mob.size)
  },

  extraDice: ({ state }) => term(say('wng.mob'), half(mobOf(state).size), RULE),
}

function mobOf({ mob }: State): NonNullable<State['mob']> {
  return required(mob, 'mob')
}

function slay(victim: Fighter, members: number, ctx: Context): void {
  const mob = mobOf(victim.state)
  if (mob.size === 0) return
  mob.size = Math.max(0, mob.size - members)
  if (mob.size > 0) return
  ctx.report(RULE, say('wng.mob-destroyed', { who: victim.name }))
  releaseHeld(victim, ctx)
}
