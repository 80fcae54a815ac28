import { LIMITS } from '../../../limits'
import { clamp, tableOf } from '../../../lists'
import { say } from '../../../locales/message'
import { numberOf, rollAmount } from '../../abilities/amount'
import { defineEffect, type Query, type Words } from '../../abilities/vocabulary'
import { forTurns, untilNextTurn } from '../../fight/timer'
import { conditionOn } from '../conditions/active'
import { afflict, drop } from '../conditions/afflict'
import { isMelee } from '../creature'
import { familyOf } from '../family'
import type { D100 } from '../game'
import { changeCohesion, sharesPool } from '../squad/pool'
import { rollShock } from '../tables/shock'

const effect = defineEffect<D100>()

const STANDING_FLAGS = [
  'denies-witch',
  'doubles-resistance',
  'focuses-frenzied',
  'picks-lesser-phenomena',
  'picks-phenomena',
  'spare-perils-die',
] as const

export const PSYCHIC_WORDS: Partial<Words<D100>> = {
  triggers: {
    power: { text: 'd100-on.power', gives: ['other', 'strike', 'result'] },
    focus: { text: 'd100-on.focus' },
    push: { text: 'd100-on.push' },
    phenomena: { text: 'd100-on.phenomena' },
  },
  facts: {
    focusing: {
      text: 'd100-if.focusing',
      needs: 'test',
      // Righteous Fury repeats the focus test.
      holds: ({ test }) =>
        test?.rule === 'd100.fury'
          ? test.strike?.weapon.class === 'psychic'
          : test?.rule === 'psychic.focus' || test?.rule === 'horde.psychic',
    },
    'opposes-power': {
      text: 'd100-if.opposes-power',
      needs: 'test',
      holds: ({ test }) => test?.rule === 'psychic.opposed',
    },
    'in-discipline': { text: 'd100-if.in-discipline', holds: () => ({ guess: true, about: 'self' }) },
    'in-squad': { text: 'd100-if.in-squad', holds: ({ self }) => sharesPool(self) },
    outside: {
      text: 'd100-if.outside',
      needs: 'strike',
      holds: ({ strike }) => strike !== undefined && { guess: !isMelee(strike.weapon) },
    },
  },
  effects: {
    shock: effect({
      name: 'd100-op.shock',
      text: 'd100-do.shock',
      params: { steps: { kind: 'number' } },
      apply({ steps }, active, ctx) {
        const { self } = active.moment
        rollShock(self, Math.max(0, numberOf(steps, active)) + familyOf(self).bareDegrees, ctx)
      },
    }),
    'lose-cohesion': effect({
      name: 'd100-op.lose-cohesion',
      text: 'd100-do.lose-cohesion',
      params: { amount: { kind: 'number' } },
      apply({ amount }, active, ctx) {
        const { self } = active.moment
        if (sharesPool(self)) changeCohesion(self.situation, -numberOf(amount, active), ctx)
      },
    }),
    command: effect({
      name: 'd100-op.command',
      text: 'd100-do.command',
      params: {},
      apply(_values, { moment: { self } }, ctx) {
        const cause = ctx.words({ name: 'order', text: say('psy.order'), initial: '' })
        drop(self, 'commanded')
        afflict(self, { id: 'commanded', cause, until: forTurns(self, 1) }, ctx)
      },
    }),
    swell: effect({
      name: 'd100-op.swell',
      text: 'd100-do.swell',
      params: { amount: { kind: 'amount' } },
      apply({ amount }, active, ctx) {
        const { self } = active.moment
        const { horde } = self.state
        if (!horde?.magnitude) return
        const from = horde.magnitude
        // Two gains do not add: the higher counts, for as long as the later lasts.
        const plain = Math.min(from, conditionOn(self, 'swollen')?.value ?? from)
        horde.magnitude = clamp(plain + rollAmount(amount, active, ctx), from, LIMITS.magnitude)
        drop(self, 'swollen')
        const change = { who: self.name, gauge: say('stat.magnitude'), from, to: horde.magnitude }
        ctx.tell(active.ability.page, say('fight.gauge', change), 'good')
        afflict(self, { id: 'swollen', value: plain, until: untilNextTurn(active.owner) }, ctx)
      },
    }),
  },
  stats: {
    'power-roll': { text: 'd100-stat.power-roll', on: ['focus'] },
    'psy-rating': { text: 'd100-stat.psy-rating', on: ['push'], dice: true },
    phenomena: { text: 'd100-stat.phenomena', on: ['push'] },
    'unnatural-s': { text: 'd100-stat.unnatural-s', on: ['always'] },
    'unnatural-t': { text: 'd100-stat.unnatural-t', on: ['always'] },
  },
  flags: {
    ...tableOf(STANDING_FLAGS, (flag): Query => ({ text: `d100-flag.${flag}`, on: ['always'] })),
    'cancels-phenomena': { text: 'd100-flag.cancels-phenomena', on: ['phenomena'] },
  },
}
