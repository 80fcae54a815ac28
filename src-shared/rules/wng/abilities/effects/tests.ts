import { say } from '../../../../locales/message'
import { applyEffects } from '../../../abilities/activate'
import { rollAmount } from '../../../abilities/amount'
import { recipients, RECIPIENTS } from '../../../abilities/common'
import type { Effect } from '../../../abilities/schema'
import { defineEffect } from '../../../abilities/vocabulary'
import { sumOf, type Context } from '../../../fight/context'
import { anyTest, type What } from '../../actions/any-test'
import { hasFaced, testFear, type Fright } from '../../actions/fear'
import { isOut } from '../../bodies/body'
import type { Fighter, Wng } from '../../game'
import { testCorruption } from '../../soul/corruption'
import { flatDn, rollTest, winsOpposed } from '../../test'
import { optionsFor, POOL_OPTIONS, TEST_OPTIONS } from '../choices'
import { DEALING, ROLLING } from '../modifiers'
import type { Active } from '../queries'

const effect = defineEffect<Wng>()

const TESTED = { kind: 'option', options: TEST_OPTIONS } as const
const REROLLED = {
  kind: 'option',
  options: optionsFor(['failures', 'ones'], (id) => `wng-reroll.${id}`),
} as const
const DICE = { kind: 'number', optional: true, label: say('wng-ability.dice') } as const
const OUTCOMES = {
  pass: { kind: 'effects', optional: true, label: say('wng-ability.on-pass') },
  fail: { kind: 'effects', optional: true, label: say('wng-ability.on-fail') },
} as const

/** Tests that an ability forces, and the ways in which it changes a roll. */
export const TEST_EFFECTS = {
  test: effect({
    name: 'wng-op.test',
    text: 'wng-do.test',
    params: {
      what: TESTED,
      or: { ...TESTED, optional: true, label: say('wng-psychic.or-better') },
      dn: { kind: 'amount', label: say('wng.dn') },
      ...OUTCOMES,
    },
    apply(values, active, ctx) {
      const { self, other } = active.moment
      if (isOut(self)) return
      const dn = flatDn(rollAmount(values.dn, active, ctx, 'dn'))
      const usual = anyTest(self, values.what as What, dn)
      const second = values.or === undefined ? usual : anyTest(self, values.or as What, dn)
      const test = sumOf(second.pool) > sumOf(usual.pool) ? second : usual
      follow(rollTest(self, { ...test, other }, ctx).passed, values, active, ctx)
    },
  }),
  opposed: effect({
    name: 'wng-op.opposed',
    text: 'wng-do.opposed',
    needs: 'other',
    params: {
      what: TESTED,
      against: { ...TESTED, optional: true, label: say('wng.opposed-by') },
      ...OUTCOMES,
    },
    apply(values, active, ctx) {
      const { self, other } = active.moment
      if (!other || isOut(other)) return ctx.tell(active.ability.page, say('ability.nobody'))
      const { what, against = what } = values
      const [mine, theirs] = [anyTest(self, what as What, null), anyTest(other, against as What, null)]
      follow(winsOpposed(self, mine, other, theirs, ctx), values, active, ctx)
    },
  }),
  fear: effect({
    name: 'wng-op.fear',
    text: 'wng-do.fear',
    params: {
      kind: { kind: 'option', options: optionsFor(['fear', 'terror'], (id) => `wng.condition.${id}`) },
      dn: { kind: 'number', label: say('wng.dn') },
      who: { kind: 'option', options: RECIPIENTS, optional: true, label: say('common.who') },
      within: { kind: 'number', optional: true, label: say('ability.within') },
      if: { kind: 'facts', optional: true, label: say('ability-op.if') },
    },
    apply({ kind, dn, who = 'foes', ...reach }, active, ctx) {
      const fright = { kind, dn: Math.max(0, rollAmount(dn, active, ctx)) } as Fright
      const onSight = active.rule.on === 'seen'
      const isDue = (each: Fighter): boolean => !onSight || !hasFaced(each, fright)
      for (const each of recipients({ who, ...reach }, active, ctx, isDue))
        testFear(each, { ...fright, source: active.moment.self, onSight }, ctx.at(each.id))
    },
  }),
  corruption: effect({
    name: 'wng-op.corruption',
    text: 'wng-do.corruption',
    params: { dn: { kind: 'number', label: say('wng.dn') } },
    apply: ({ dn }, active, ctx) =>
      void testCorruption(active.moment.self, Math.max(0, rollAmount(dn, active, ctx)), ctx),
  }),
  determination: effect({
    name: 'wng-op.determination',
    text: 'wng-do.determination',
    on: ['determination'],
    params: {
      dice: DICE,
      cost: {
        kind: 'option',
        options: optionsFor(['ruin', 'glory', 'free'], (id) => `wng-price.${id}`),
        optional: true,
        label: say('wng-ability.price'),
      },
    },
  }),
  reroll: effect({
    name: 'wng-op.reroll',
    text: 'wng-do.reroll',
    on: [...ROLLING, 'determination'],
    params: { what: REROLLED, dice: { ...DICE, label: say('ability.at-most') } },
  }),
  'reroll-ed': effect({
    name: 'wng-op.reroll-ed',
    text: 'wng-do.reroll-ed',
    on: DEALING,
    params: { what: REROLLED },
  }),
  'use-pool': effect({
    name: 'wng-op.use-pool',
    text: 'wng-do.use-pool',
    on: ROLLING,
    params: { what: { kind: 'option', options: POOL_OPTIONS } },
  }),
}

function follow(
  passed: boolean,
  { pass, fail }: Record<keyof typeof OUTCOMES, Effect[] | undefined>,
  active: Active,
  ctx: Context,
): void {
  ctx.report(undefined, say(passed ? 'wng.passes' : 'wng.fails', { who: active.moment.self.name }), 'plain')
  applyEffects(passed ? pass : fail, active, ctx.at(passed ? 'pass' : 'fail'))
}
