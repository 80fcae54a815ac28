import { say } from '../../../../locales/message'
import { numberOf } from '../../../abilities/amount'
import { defineEffect, type EffectKind } from '../../../abilities/vocabulary'
import { alliesOf } from '../../../fight/sides'
import { isWithin } from '../../../space/positions'
import { clearTrouble, troubleWith } from '../../attack/weapon-state'
import { testFear } from '../../fear'
import type { D100 } from '../../game'
import { resistanceTo } from './facts'

const effect = defineEffect<D100>()

/** The effects that serve one rule or a few. Those with no `apply` are read by the rule that they change. */
export const HOOKS: Record<string, EffectKind<D100>> = {
  fearsome: effect({
    name: 'd100-op.fearsome',
    text: 'd100-do.fearsome',
    params: { rating: { kind: 'number' } },
    on: ['always'],
  }),
  fated: effect({
    name: 'd100-op.fated',
    text: 'd100-do.fated',
    params: { points: { kind: 'number' } },
    on: ['always'],
  }),
  'initiative-of': effect({
    name: 'd100-op.initiative-of',
    text: 'd100-do.initiative-of',
    params: {
      amount: { kind: 'number' },
      when: {
        kind: 'option',
        optional: true,
        options: [{ value: 'higher', text: say('initiative.if-higher') }],
      },
    },
    on: ['initiative'],
  }),
  'speed-of': effect({
    name: 'd100-op.speed-of',
    text: 'd100-do.speed-of',
    params: { amount: { kind: 'number' } },
    on: ['move'],
  }),
  'test-fear': effect({
    name: 'd100-op.test-fear',
    text: 'd100-do.test-fear',
    params: { rating: { kind: 'number' } },
    apply: ({ rating }, active, ctx) =>
      testFear(active.moment.self, active.owner, numberOf(rating, active), ctx),
  }),
  resist: effect({
    name: 'd100-op.resist',
    text: 'd100-do.resist',
    params: {},
    apply(_values, active) {
      const memory = resistanceTo(active)
      if (memory) memory.store[memory.key] = true
    },
  }),
  'hold-back': effect({
    name: 'd100-op.hold-back',
    text: 'd100-do.hold-back',
    params: {},
    on: ['attack'],
    apply: (_values, { ability, moment }, ctx) =>
      ctx.tell(ability.page, say('warn.holds-back', { who: moment.self.name }), 'warning'),
  }),
  unjam: effect({
    name: 'd100-op.unjam',
    text: 'd100-do.unjam',
    params: {
      most: { kind: 'number', label: say('ability.at-most') },
      within: { kind: 'number', optional: true, label: say('ability.within') },
    },
    apply({ most, within }, active, ctx) {
      const { self } = active.moment
      const jams = [self, ...(within === undefined ? [] : alliesOf(self))].flatMap((wielder) =>
        wielder.creature.weapons
          .filter((weapon) => troubleWith(wielder, weapon) === 'jammed')
          .map((weapon) => ({
            wielder,
            weapon,
            value: `${wielder.id}/${weapon.id}`,
            text: say('status.gains', { who: wielder.name, what: weapon.name }),
          })),
      )
      if (jams.length === 0) return ctx.report('d100.jam', say('weapon.no-jam'), 'plain')

      const near = jams.filter(
        ({ wielder }) => isWithin(self, wielder, numberOf(within ?? 0, active)).initial,
      )
      const initial = near.slice(0, Math.max(0, numberOf(most, active))).map(({ value }) => value)
      const options = jams.map(({ value, text }) => ({ value, text }))
      const chosen = ctx.many({ name: 'weapons', text: say('attack.weapon'), initial, options })
      for (const { wielder, weapon } of jams.filter(({ value }) => chosen.includes(value))) {
        clearTrouble(wielder, weapon)
        const what = say('weapon.ready', { weapon: weapon.name })
        ctx.report('d100.jam', say('status.gains', { who: wielder.name, what }), 'good')
      }
    },
  }),
}
