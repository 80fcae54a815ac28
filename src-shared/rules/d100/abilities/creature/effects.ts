import equal from 'fast-deep-equal'
import { isKeyOf } from '../../../../lists'
import { say } from '../../../../locales/message'
import { applyEffects } from '../../../abilities/activate'
import { numberOf, rollAmount } from '../../../abilities/amount'
import { SPAN_OPTIONS, SPANS, type Span } from '../../../abilities/spans'
import { termOf } from '../../../abilities/in-force'
import { defineEffect, type EffectKind } from '../../../abilities/vocabulary'
import { conditionsOf, removeCondition, untilCured } from '../../../fight/timer'
import { bodyOf, ignoresAsThing } from '../../bodies/body'
import { isOut, type ConditionId } from '../../conditions/active'
import { afflict, cureAll } from '../../conditions/afflict'
import { ignite } from '../../conditions/hazards'
import type { Characteristic } from '../../creature'
import type { D100 } from '../../game'
import { SKILLS } from '../../skills'
import { rollTest, skillTest, type TestSpec } from '../../test'
import { gainFatigue } from '../../wounds/fatigue'
import { CHARACTERISTIC_OPTIONS, KNOWN_CONDITIONS, SETTABLE_CONDITIONS, SKILL_OPTIONS } from './options'
import { THREAT_OPTIONS, withImplied, type Resistible } from './threats'

const effect = defineEffect<D100>()

export const EFFECTS: Record<string, EffectKind<D100>> = {
  test: effect({
    name: 'd100-op.test',
    text: 'd100-do.test',
    gives: 'result',
    params: {
      of: { kind: 'option', options: [...CHARACTERISTIC_OPTIONS, ...SKILL_OPTIONS] },
      modifier: { kind: 'number', optional: true, label: say('test.difficulty') },
      against: { kind: 'option', options: THREAT_OPTIONS, optional: true, label: say('test.against') },
      pass: { kind: 'effects', optional: true, label: say('test.on-pass') },
      fail: { kind: 'effects', optional: true, label: say('test.on-fail') },
    },
    apply({ of, modifier = 0, against, pass, fail }, active, ctx) {
      const { ability, moment } = active
      if (isOut(moment.self)) return
      const rule = ability.page ?? 'd100.test'
      const what: TestSpec = isKeyOf(SKILLS, of)
        ? skillTest(of, rule)
        : { rule, characteristic: of as Characteristic }
      const threats = new Set(withImplied(against ? [against as Resistible] : []))
      // Whatever else a power's target tests its will against, it is resisting that power.
      const { strike, self } = moment
      if (of === 'wp' && strike?.weapon.class === 'psychic' && strike.target.id === self.id)
        threats.add('psychic')
      const test = {
        ...what,
        tags: [...(what.tags ?? []), ...threats],
        modifiers: termOf(active, numberOf(modifier, active)),
        purpose: say('purpose.ability', { name: ability.name }),
        other: moment.other,
      }
      const result = rollTest(moment.self, test, ctx)
      applyEffects(result.passed ? pass : fail, { ...active, moment: { ...moment, result } }, ctx.at('then'))
    },
  }),
  reroll: effect({ name: 'd100-op.reroll', text: 'd100-do.reroll', params: {}, on: ['test-failed'] }),
  condition: effect({
    name: 'd100-op.condition',
    text: 'd100-do.condition',
    params: {
      what: { kind: 'option', options: SETTABLE_CONDITIONS },
      span: { kind: 'option', options: SPAN_OPTIONS, optional: true },
      rounds: { kind: 'amount', optional: true, label: say('span.round') },
    },
    apply({ what, span, rounds }, active, ctx) {
      const { self } = active.moment
      const id = what as ConditionId
      if (isOut(self)) return
      if (id === 'burning') return ignite(self, ctx)
      const count = rounds === undefined ? 1 : rollAmount(rounds, active, ctx)
      const usual = rounds !== undefined || id === 'stunned' ? 'rounds' : 'fight'
      const until = id === 'bleeding' && !span ? untilCured() : SPANS[(span ?? usual) as Span](self, count)
      if (count > 0) afflict(self, { id, until }, ctx)
    },
  }),
  cure: effect({
    name: 'd100-op.cure',
    text: 'd100-do.cure',
    params: {
      what: { kind: 'option', options: KNOWN_CONDITIONS.filter(({ value }) => value !== 'fatigued') },
    },
    apply: ({ what }, { moment }, ctx) => cureAll(moment.self, what as ConditionId, ctx),
  }),
  immune: effect({
    name: 'd100-op.immune',
    text: 'd100-do.immune',
    params: { to: { kind: 'option', options: [...THREAT_OPTIONS, ...SETTABLE_CONDITIONS] } },
    on: ['always', 'test'],
  }),
  avoid: effect({
    name: 'd100-op.avoid',
    text: 'd100-do.avoid',
    params: {},
    on: ['condition'],
    apply(_values, { moment, ability }) {
      if (moment.condition) moment.condition.avoidedBy ??= ability.name
    },
  }),
  heal: effect({
    name: 'd100-op.heal',
    text: 'd100-do.heal',
    params: { amount: { kind: 'amount' } },
    apply({ amount }, active, ctx) {
      const { self } = active.moment
      if (!isOut(self) && !ignoresAsThing(self, say('ruling.heal'), ctx))
        bodyOf(self).heal(self, Math.max(0, rollAmount(amount, active, ctx)), ctx)
    },
  }),
  fatigue: effect({
    name: 'd100-op.fatigue',
    text: 'd100-do.fatigue',
    params: { amount: { kind: 'amount' } },
    apply: ({ amount }, active, ctx) => gainFatigue(active.moment.self, rollAmount(amount, active, ctx), ctx),
  }),
  'end-bonus': effect({
    name: 'd100-op.end-bonus',
    text: 'd100-do.end-bonus',
    params: {},
    apply(_values, { owner, ability }, ctx) {
      // By name, so that the ability that gave a bonus can end it too.
      for (const condition of conditionsOf(owner)) {
        if (!equal(condition.bonus?.name, ability.name)) continue
        removeCondition(owner, condition)
        ctx.tell(ability.page, say('status.loses', { who: owner.name, what: ability.name }))
      }
    },
  }),
}
