import { say } from '../../../locales/message'
import type { ActiveRule } from '../../abilities/ability'
import { defineEffect, type EffectKind } from '../../abilities/vocabulary'
import { formula } from '../../dice/formula'
import type { Context } from '../../fight/context'
import { chooseSome, memoryOf } from '../../fight/fighter'
import { SECONDS } from '../../fight/scene'
import { enemiesOf, othersOf } from '../../fight/sides'
import { conditionsOf, forSeconds, untilCured } from '../../fight/timer'
import { isGroup } from '../bodies/body'
import { isOut } from '../conditions/active'
import { afflict } from '../conditions/afflict'
import type { D100, Fighter } from '../game'
import { opposedTest } from '../opposed'
import { sufferDice } from '../wounds/harm'
import { knockDown, topple } from './contests'
import { chooseFoe } from './foe'

const effect = defineEffect<D100>()

const WINNING_LEAD = 5

/** The effects of abilities that an opposed test settles. */
export const CONTEST_EFFECTS: Record<string, EffectKind<D100>> = {
  'knock-down': effect({
    name: 'd100-op.knock-down',
    text: 'd100-do.knock-down',
    needs: 'other',
    params: {},
    apply(_values, { moment: { self, other, strike } }, ctx) {
      if (other && !isOut(other) && !isGroup(other) && !isOut(self))
        knockDown(self, other, ctx, strike?.mode === 'charge' || strike?.endsCharge)
    },
  }),
  'bowl-over': effect({
    name: 'd100-op.bowl-over',
    text: 'd100-do.bowl-over',
    params: {},
    apply(_values, { moment: { self }, ability }, ctx) {
      const foes = enemiesOf(self).filter((each) => !isGroup(each))
      for (const foe of chooseSome(foes, ctx, {
        name: 'who',
        rule: ability.page,
        text: say('melee.in-path'),
      }))
        topple(self, foe, [], ctx.at(foe.id))
    },
  }),
  possess: effect({
    name: 'd100-op.possess',
    text: 'd100-do.possess',
    params: {},
    apply(_values, active, ctx) {
      const { self, other } = active.moment
      const host = chooseFoe(
        self,
        other,
        othersOf(self).filter((each) => !isGroup(each)),
        ctx,
      )
      if (host) possess(active, host, ctx)
      else ctx.tell(active.ability.page, say('ability.nobody'))
    },
  }),
}

/** One round of the struggle for a host. */
function possess({ moment: { self }, ability }: ActiveRule<D100>, host: Fighter, ctx: Context): void {
  const rule = 'trait.possession'
  if (conditionsOf(self).some(({ id, cause }) => id === 'repelled' && cause === host.name))
    ctx.warn(rule, say('possession.too-soon', { who: self.name, host: host.name }))
  const test = { rule, characteristic: 'wp' } as const
  const { won, margin } = opposedTest({ fighter: self, test }, { fighter: host, test }, ctx)

  const memory = memoryOf(self, 'possession', host.id)
  const lead = Number(memory?.store[memory.key] ?? 0) + (won ? margin : -margin)
  const isOver = Math.abs(lead) >= WINNING_LEAD
  if (memory) memory.store[memory.key] = isOver ? 0 : lead
  const who = (lead < 0 ? host : self).name
  ctx.report(rule, say('possession.lead', { who, n: Math.abs(lead), needed: WINNING_LEAD }), 'plain')
  if (!isOver) return

  const dice = formula('1d10')
  if (lead > 0) {
    const value = ctx.roll({ name: 'wounds', rule, text: say('stat.wounds'), dice, by: self }).total
    return afflict(host, { id: 'possessed', cause: self.name, value, until: untilCured() }, ctx)
  }
  afflict(self, { id: 'repelled', cause: host.name, until: forSeconds(self, SECONDS.day) }, ctx)
  sufferDice(self, { rule, text: ability.name, dice, toughness: false }, ctx)
}
