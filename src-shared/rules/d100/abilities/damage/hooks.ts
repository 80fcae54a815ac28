import { say } from '../../../../locales/message'
import { applyEffects } from '../../../abilities/activate'
import { formulaOf, numberOf } from '../../../abilities/amount'
import { termOf } from '../../../abilities/in-force'
import { defineEffect, type Words } from '../../../abilities/vocabulary'
import { formula, writeFormula } from '../../../dice/formula'
import { chooseSome } from '../../../fight/fighter'
import { enemiesOf } from '../../../fight/sides'
import { forTurns, untilCured, untilNextTurn } from '../../../fight/timer'
import { areAdjacent } from '../../../space/positions'
import { extraAttack } from '../attack/extra-attack'
import { qualitiesOf } from '../../attack/quality'
import { isGroup } from '../../bodies/body'
import { conditionOn, isOut } from '../../conditions/active'
import { afflict, drop } from '../../conditions/afflict'
import type { D100 } from '../../game'
import { rollStopped } from '../../protection/field'
import { rollTest } from '../../test'
import { sufferDice } from '../../wounds/harm'
import { poison } from '../../wounds/poison'
import { immunityTo } from '../creature/threats'

const effect = defineEffect<D100>()

/** The effects that serve one talent or trait, which the general ones cannot say. */
export const DAMAGE_HOOKS: Words<D100>['effects'] = {
  field: effect({
    name: 'd100-op.field',
    text: 'd100-do.field',
    on: ['always'],
    params: {
      rating: { kind: 'number', label: say('attack.rating') },
      overload: { kind: 'number', optional: true, label: say('field.overload') },
    },
  }),
  stopped: effect({
    name: 'd100-op.stopped',
    text: 'd100-do.stopped',
    on: ['shielded'],
    params: { over: { kind: 'number' }, do: { kind: 'effects' } },
    apply(values, active, ctx) {
      const { strike, harm } = active.moment
      const stopped = strike ? rollStopped(strike, ctx) : (harm?.amount ?? 0)
      if (stopped > numberOf(values.over, active)) applyEffects(values.do, active, ctx)
    },
  }),
  'restart-field': effect({
    name: 'd100-op.restart-field',
    text: 'd100-do.restart-field',
    params: {},
    apply(_values, { moment: { self } }, ctx) {
      const overloaded = conditionOn(self, 'overloaded')
      if (!overloaded) return
      overloaded.until = untilNextTurn(self)
      ctx.report('d100.fields', say('gear.field-restarts', { who: self.name }), 'good')
    },
  }),
  venom: effect({
    name: 'd100-op.venom',
    text: 'd100-do.venom',
    needs: 'other',
    // Either family's stat block may be played in the other, so the strength is dice of damage or a rating.
    params: { strength: { kind: 'amount' } },
    apply({ strength }, active, ctx) {
      const { ability, moment, owner } = active
      const { other: victim } = moment
      if (!victim || isOut(victim)) return
      const given = formulaOf(strength, active)
      const isRated = given.count === 0
      const isSecond = owner.situation.options.family === 'second'
      const rule = ability.page ?? 'd100.qualities'
      const modifiers = termOf(active, isSecond && isRated ? -10 * given.bonus : 0)
      const purpose = say('purpose.resist', { quality: ability.name })
      if (rollTest(victim, { rule, characteristic: 't', tags: ['poison'], modifiers, purpose }, ctx).passed)
        return
      const dice = isRated ? formula('1d10') : given
      sufferDice(victim, { rule, text: ability.name, dice, toughness: !isSecond, by: owner }, ctx)
    },
  }),
  toxin: effect({
    name: 'd100-op.toxin',
    text: 'd100-do.toxin',
    on: ['wounds'],
    params: {},
    apply(_values, { moment: { self, other: victim, strike, harm } }, ctx) {
      if (!victim || !strike || !harm || isOut(victim)) return
      const isImmune = immunityTo(victim, ['poison']) !== undefined
      if (!isImmune && qualitiesOf(self, strike.weapon).some(({ id }) => id === 'toxic')) return
      const amount = isGroup(victim) ? 1 : harm.amount
      poison(victim, isImmune ? { amount, tags: [] } : { amount }, ctx)
    },
  }),
  destabilise: effect({
    name: 'd100-op.destabilise',
    text: 'd100-do.destabilise',
    params: { amount: { kind: 'amount' } },
    apply({ amount }, active, ctx) {
      const { self } = active.moment
      const dice = writeFormula(formulaOf(amount, active))
      if (self.combatant) afflict(self, { id: 'unstable', dice, until: forTurns(self, 1) }, ctx)
    },
  }),
  stabilise: effect({
    name: 'd100-op.stabilise',
    text: 'd100-do.stabilise',
    params: {},
    apply: (_values, { moment }) => drop(moment.self, 'unstable'),
  }),
  suspend: effect({
    name: 'd100-op.suspend',
    text: 'd100-do.suspend',
    params: {},
    apply(_values, { moment: { self } }, ctx) {
      if (!conditionOn(self, 'suspended')) afflict(self, { id: 'suspended', until: untilCured() }, ctx)
    },
  }),
  'attack-each': effect({
    name: 'd100-op.attack-each',
    text: 'd100-do.attack-each',
    params: { most: { kind: 'number', label: say('ability.at-most') } },
    apply({ most }, active, ctx) {
      const { self, other } = active.moment
      const [n, rule] = [numberOf(most, active), active.ability.page]
      const foes = enemiesOf(self).filter((each) => !isGroup(each))
      const near = foes.filter((each) => each.id === other?.id || areAdjacent(self, each))
      const initial = near.slice(0, n).map(({ id }) => id)
      const chosen = chooseSome(foes, ctx, { name: 'who', rule, text: say('attack.whom'), initial })
      if (chosen.length > n) ctx.tell(rule, say('harm.too-many-foes', { n }), 'warning')
      for (const foe of chosen) extraAttack({ self, other: foe }, 'melee', [], ctx.at(foe.id))
    },
  }),
}
