import { say, type Text } from '../../../../locales/message'
import { rollAmount } from '../../../abilities/amount'
import type { Amount } from '../../../abilities/schema'
import { defineEffect, type EffectParam } from '../../../abilities/vocabulary'
import { term, type Context } from '../../../fight/context'
import { chooseOne } from '../../../fight/fighter'
import { alliesOf, othersOf } from '../../../fight/sides'
import { chooseInArea } from '../../../space/areas'
import { bodyOf, isAlive, isOut } from '../../bodies/body'
import { rollIcons } from '../../dice'
import type { Fighter, Wng } from '../../game'
import { heal, kill, suffer, sufferDamage, takeHarm } from '../../harm'
import { reachOf } from '../../psychic/effects'
import { half } from '../../values'
import { throughHulls } from '../../vehicles/exposure'
import { optionsFor } from '../choices'
import type { Active } from '../queries'

const RULE = 'wng.damage'
const effect = defineEffect<Wng>()

const optional = (label: Text) => ({ kind: 'amount', optional: true, label }) as const satisfies EffectParam

const PROFILE = {
  damage: { kind: 'amount', label: say('ruling.damage') },
  ed: optional(say('wng.ed')),
  ap: optional(say('wng.ap')),
} as const

export const HARM_EFFECTS = {
  harm: effect({
    name: 'wng-op.harm',
    text: 'wng-do.harm',
    params: {
      amount: { kind: 'amount' },
      kind: { kind: 'option', options: optionsFor(['mortal', 'wounds', 'shock'], (id) => `wng.harm.${id}`) },
    },
    apply({ amount, kind }, active, ctx) {
      const { self } = active.moment
      const n = countOf(amount, active, ctx, 'amount')
      const what = say('wng.adds', { what: say(`wng.harm.${kind as 'mortal' | 'wounds' | 'shock'}`), n })
      ctx.tell(active.ability.page, say('status.gains', { who: self.name, what }), 'harm')
      suffer(self, { ...reachOf(active), [kind]: n }, ctx)
    },
  }),
  drain: effect({
    name: 'wng-op.drain',
    text: 'wng-do.drain',
    needs: 'other',
    params: {
      shock: { kind: 'amount', label: say('wng.shock') },
      wounds: { kind: 'amount', label: say('wng.harm.wounds') },
      kind: { kind: 'option', options: optionsFor(['wounds', 'mortal'], (id) => `wng.harm.${id}`) },
    },
    apply(values, active, ctx) {
      const { self, other } = active.moment
      if (isOut(self) || !isAlive(self)) return
      const [shock, wounds] = [
        countOf(values.shock, active, ctx, 'shock'),
        countOf(values.wounds, active, ctx, 'wounds'),
      ]
      const dealt = suffer(self, { ...reachOf(active), shock, [values.kind]: wounds }, ctx)
      if (other && !isOut(other))
        bodyOf(other).heal(other, { wounds: half(dealt), shock: half(shock), members: 0 }, ctx.at('heals'))
    },
  }),
  damage: effect({
    name: 'wng-op.damage',
    text: 'wng-do.damage',
    params: PROFILE,
    apply: (profile, active, ctx) => rollProfile([active.moment.self], profile, 0, active, ctx),
  }),
  explode: effect({
    name: 'wng-op.explode',
    text: 'wng-do.explode',
    params: { ...PROFILE, blast: { kind: 'amount', label: say('wng.trait.blast') } },
    apply(profile, active, ctx) {
      const { self: centre } = active.moment
      const metres = Math.max(1, countOf(profile.blast, active, ctx, 'blast'))
      const question = { name: 'caught', rule: 'wng.blast', text: say('wng.within', { metres }) } as const
      const caught = chooseInArea({ shape: 'blast', centre, metres }, othersOf(centre), ctx, question)
      const victims = throughHulls(
        caught.map((victim) => ({ victim })),
        centre,
      ).map(({ victim }) => victim)
      if (victims.length > 0) rollProfile(victims, profile, metres, active, ctx)
    },
  }),
  die: effect({
    name: 'wng-op.die',
    text: 'wng-do.die',
    params: {},
    apply: (_values, { moment }, ctx) => kill(moment.self, 'wng.threats', ctx),
  }),
  heal: effect({
    name: 'wng-op.heal',
    text: 'wng-do.heal',
    params: {
      wounds: optional(say('wng.harm.wounds')),
      shock: optional(say('wng.shock')),
      members: optional(say('wng.members')),
    },
    apply(values, active, ctx) {
      const { self } = active.moment
      if (isOut(self)) return
      const count = (what: keyof typeof values): number => countOf(values[what], active, ctx, what)
      bodyOf(self).heal(
        self,
        { wounds: count('wounds'), shock: isAlive(self) ? count('shock') : 0, members: count('members') },
        ctx,
      )
    },
  }),
  sacrifice: effect({
    name: 'wng-op.sacrifice',
    text: 'wng-do.sacrifice',
    params: { most: { kind: 'number', label: say('ability.at-most') } },
    apply({ most }, active, ctx) {
      const { self } = active.moment
      const hurt = alliesOf(self).filter((each) => each.state.wounds > 0 && isAlive(each))
      const patient = chooseOne(hurt, ctx, { name: 'patient', text: say('healing.patient') })
      if (!patient) return ctx.tell(active.ability.page, say('ability.nobody'))
      const max = countOf(most, active, ctx, 'most')
      const initial = Math.min(max, half(patient.state.wounds))
      const wounds = ctx.number({ name: 'wounds', text: say('wng.harm.wounds'), initial, min: 0, max })
      heal(patient, 2 * wounds, ctx.at('heals'))
      takeHarm(self, { wounds }, ctx)
    },
  }),
  revive: effect({
    name: 'wng-op.revive',
    text: 'wng-do.revive',
    on: ['slain'],
    params: {
      wounds: optional(say('wng.harm.wounds')),
      pool: optional(say('wng.pool-of')),
      shock: optional(say('wng.shock')),
    },
    apply({ wounds, pool, shock }, active, ctx) {
      const { moment, ability } = active
      const { self } = moment
      if (!isOut(self)) return
      const icons = rollIcons(self, countOf(pool, active, ctx, 'pool'), ability.name, ctx)
      const left = icons + countOf(wounds ?? Number(pool === undefined), active, ctx, 'wounds')
      if (left === 0) return ctx.tell(ability.page, say('ability.nothing'))
      bodyOf(self).revive(self, left, shock === undefined ? undefined : countOf(shock, active, ctx, 'shock'))
      ctx.report(ability.page, say('wng-ability.revives', { who: self.name }), 'result')
    },
  }),
}

function countOf(amount: Amount | undefined, active: Active, ctx: Context, name: string): number {
  return Math.max(0, rollAmount(amount ?? 0, active, ctx, name))
}

/** Rolls damage once for all the victims. `blast` is 0 for a single blow. */
function rollProfile(
  victims: Fighter[],
  profile: Record<keyof typeof PROFILE, Amount | undefined>,
  blast: number,
  active: Active,
  ctx: Context,
): void {
  const count = (what: keyof typeof PROFILE): number => countOf(profile[what], active, ctx, what)
  const [base, ap] = [count('damage'), count('ap')]
  const extra = rollIcons(active.owner, count('ed'), say('wng.ed'), ctx)
  const terms = [{ label: '', value: base }, ...term(say('wng.ed-rolled'), extra, RULE)]
  const damage = ctx.sum(RULE, terms, { text: say('ruling.damage') })
  const hit = {
    damage,
    ap,
    area: blast > 0,
    members: Math.max(1, half(blast) || (reachOf(active)?.members ?? 1)),
  }
  for (const victim of victims) sufferDamage(victim, hit, ctx.at(victim.id))
}
