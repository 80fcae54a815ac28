import { say, type IdsOf } from '../../../locales/message'
import { letTimePass } from '../../fight/aftermath'
import type { Context } from '../../fight/context'
import type { Deed } from '../../fight/deeds'
import { everyone } from '../../fight/participant'
import { SECONDS } from '../../fight/scene'
import { isOut } from '../conditions/active'
import type { D100Table } from '../game'
import { d100 } from '../rule-set'
import { recoverCharacteristics } from '../wounds/characteristic-damage'
import { fateLeft, fateName } from '../wounds/fate'
import { mend } from '../wounds/healing'

interface Downtime extends Deed<D100Table> {
  play(table: D100Table, ctx: Context): void
}

const BETWEEN_FIGHTS: Deed<D100Table> = { common: true, offered: ({ scene }) => !scene.fight }

export const DOWNTIME: Record<IdsOf<'downtime'>, Downtime> = {
  rest: { rule: 'd100.healing', ...BETWEEN_FIGHTS, play: rest },
  session: {
    rule: 'd100.fate',
    ...BETWEEN_FIGHTS,
    play(table, ctx) {
      for (const each of everyone(table).filter(({ state }) => state.fateSpent > 0)) {
        const from = fateLeft(each)
        each.state.fateSpent = 0
        const text = say('fight.gauge', { who: each.name, gauge: fateName(each), from, to: fateLeft(each) })
        ctx.report('d100.fate', text, 'good')
      }
    },
  },
}

function rest(table: D100Table, ctx: Context): void {
  const amount = ctx.number({ name: 'amount', text: say('time.amount'), initial: 1, min: 1, max: 999 })
  const units = (['minute', 'hour', 'day', 'week'] as const).map((value) => ({
    value,
    text: say(`unit.${value}`),
  }))
  const wanted = amount * SECONDS[ctx.one({ name: 'unit', text: '', initial: 'day', options: units })]
  const cares = (['active', 'resting', 'tended'] as const).map((value) => ({
    value,
    text: say(`care.${value}`),
  }))
  const care = ctx.one({ name: 'care', rule: 'd100.healing', text: '', initial: 'resting', options: cares })

  const seconds = letTimePass(d100, table, wanted, ctx)
  for (const each of everyone(table).filter((fighter) => !isOut(fighter))) {
    recoverCharacteristics(each, ctx.at(each.id))
    mend(each, seconds, care, ctx.at(each.id))
  }
}
