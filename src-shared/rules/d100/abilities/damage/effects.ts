import { tableOf } from '../../../../lists'
import { say } from '../../../../locales/message'
import type { ActiveRule } from '../../../abilities/ability'
import { formulaOf, rollAmount } from '../../../abilities/amount'
import { defineEffect, type Words } from '../../../abilities/vocabulary'
import { writeFormula } from '../../../dice/formula'
import type { Context } from '../../../fight/context'
import { bodyOf } from '../../bodies/body'
import {
  CHARACTERISTICS,
  LOCATIONS,
  type Characteristic,
  type DamageType,
  type Location,
} from '../../creature'
import type { D100, Fighter } from '../../game'
import { drain } from '../../wounds/characteristic-damage'
import type { Critical } from '../../wounds/critical'
import { applyCritical, applyEffects } from '../../wounds/critical-effects'
import type { Effect } from '../../tables/effect'
import { mayKill, sufferDice } from '../../wounds/harm'
import { TYPE_OPTIONS } from './facts'

const effect = defineEffect<D100>()

const TYPE = { kind: 'option', options: TYPE_OPTIONS, optional: true } as const
const LOCATION_OPTIONS = LOCATIONS.map((value) => ({ value, text: say(`location.${value}`) }))
const PAST = (['armour', 'all'] as const).map((value) => ({ value, text: say(`d100-past.${value}`) }))

/** The qualities that do all their work once the hit has landed, which is when `attack/armed.ts` adds them. */
const GIVEN_QUALITIES = [
  'concussive',
  'corrosive',
  'crippling',
  'devastating',
  'felling',
  'hallucinogenic',
  'proven',
  'razor-sharp',
  'sanctified',
  'shocking',
  'snare',
  'tearing',
  'toxic',
  'vengeful',
  'warp-weapon',
] as const

/** Ways to hurt. What a row of the critical tables can do too is played by the same code. */
export const DAMAGE_EFFECTS: Words<D100>['effects'] = {
  quality: effect({
    name: 'd100-op.quality',
    text: 'd100-do.quality',
    on: ['attack', 'hit'],
    params: {
      what: {
        kind: 'option',
        options: GIVEN_QUALITIES.map((value) => ({ value, text: say(`quality.${value}`) })),
      },
      rating: { kind: 'number', optional: true, label: say('harm.rating') },
    },
  }),
  harm: effect({
    name: 'd100-op.harm',
    text: 'd100-do.harm',
    params: {
      amount: { kind: 'amount' },
      type: TYPE,
      past: { kind: 'option', options: PAST, optional: true },
      at: { kind: 'option', options: LOCATION_OPTIONS, optional: true, label: say('attack.location') },
    },
    apply({ amount, type, past, at }, active, ctx) {
      const { ability, moment } = active
      const harm = {
        rule: ability.page ?? 'd100.damage',
        text: say('status.gains', { who: moment.self.name, what: ability.name }),
        dice: formulaOf(amount, active),
        type: type as DamageType | undefined,
        location: at as Location | undefined,
        armour: past === undefined,
        toughness: past !== 'all',
        by: dealerOf(active),
      }
      mayKill(moment.self, harm, ctx, () => sufferDice(moment.self, harm, ctx))
    },
  }),
  slay: effect({
    name: 'd100-op.slay',
    text: 'd100-do.slay',
    params: {},
    apply: (_values, active, ctx) =>
      mayKill(active.moment.self, { by: dealerOf(active) }, ctx, () => asRow({ op: 'death' }, active, ctx)),
  }),
  critical: effect({
    name: 'd100-op.critical',
    text: 'd100-do.critical',
    params: { row: { kind: 'amount' }, type: TYPE },
    apply({ row, type }, active, ctx) {
      const { self, harm } = active.moment
      if (!bodyOf(self).hasLocations) return
      const hit = { ...hitOf(active), type: (type as DamageType | undefined) ?? harm?.type ?? 'impact' }
      applyCritical({ ...hit, row: Math.max(1, rollAmount(row, active, ctx)) }, ctx)
    },
  }),
  drain: effect({
    name: 'd100-op.drain',
    text: 'd100-do.drain',
    params: {
      amount: { kind: 'amount' },
      what: {
        kind: 'option',
        options: CHARACTERISTICS.map((value) => ({ value, text: say(`characteristic.${value}`) })),
      },
    },
    apply: ({ amount, what }, active, ctx) =>
      drain(
        active.moment.self,
        what as Characteristic,
        Math.max(0, rollAmount(amount, active, ctx)),
        false,
        ctx,
      ),
  }),
  'strip-armour': effect({
    name: 'd100-op.strip-armour',
    text: 'd100-do.strip-armour',
    params: { amount: { kind: 'amount' } },
    apply({ amount }, active, ctx) {
      if (!bodyOf(active.moment.self).hasLocations) return
      asRow({ op: 'armour_reduced', value: Math.max(0, rollAmount(amount, active, ctx)) }, active, ctx)
    },
  }),
  'knock-back': effect({
    name: 'd100-op.knock-back',
    text: 'd100-do.knock-back',
    params: { metres: { kind: 'amount' } },
    apply: ({ metres }, active, ctx) =>
      applyEffects(
        [{ op: 'knockback', metres: writeFormula(formulaOf(metres, active)) }],
        { ...hitOf(active), strike: active.moment.strike },
        ctx,
      ),
  }),
  ...tableOf(['insanity', 'corruption'] as const, (op) =>
    effect({
      name: `d100-op.${op}`,
      text: `d100-do.${op}`,
      params: { amount: { kind: 'amount' } },
      apply: ({ amount }, active, ctx) =>
        applyEffects(
          [{ op, points: writeFormula(formulaOf(amount, active)) }],
          { ...hitOf(active), rule: `d100.${op}` },
          ctx,
        ),
    }),
  ),
  'drop-held': effect({
    name: 'd100-op.drop-held',
    text: 'd100-do.drop-held',
    params: {},
    apply: (_values, active, ctx) => asRow({ op: 'drop_held' }, active, ctx),
  }),
}

function dealerOf({ owner, moment }: ActiveRule<D100>): Fighter | undefined {
  return owner.id === moment.self.id ? undefined : owner
}

function hitOf({ moment, ability }: ActiveRule<D100>): Critical {
  return { victim: moment.self, location: moment.harm?.location ?? 'body', cause: ability.name }
}

function asRow(row: Effect, active: ActiveRule<D100>, ctx: Context): void {
  applyEffects([row], hitOf(active), ctx)
}
