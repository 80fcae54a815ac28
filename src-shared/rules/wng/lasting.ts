import { say } from '../../locales/message'
import { burden, stock, type Injury, type Lasting } from '../fight/lasting'
import { describe } from './catalogue'
import type { Wng } from './game'
import { wng } from './rule-set'
import { valueOf } from './values'
import { gauge } from './view'

export const wngLasting: Lasting<Wng> = {
  measures(figure) {
    const { state, creature, player } = figure
    const { text, value, max } = gauge(figure)
    const fresh = wng.freshState(creature, { named: true, player })
    return [
      stock(text, value, max),
      { ...burden(say('wng.shock'), state.shock), max: valueOf(figure, 'shock') ?? undefined },
      { text: say('wng.pool.wrath'), value: state.wrath, worn: state.wrath < fresh.wrath },
      { text: say('wng.ammo'), value: state.ammo, worn: state.ammo < fresh.ammo },
    ]
  },

  injuries: ({ id: who, state }) =>
    state.conditions.flatMap((condition, index): Injury<Wng>[] => {
      const { id, since } = condition
      if (id !== 'memorable' && id !== 'traumatic') return []
      const cure = { type: 'cure', who, condition: index } as const
      return [{ text: describe(condition), since, replaceable: id === 'traumatic', cure }]
    }),

  groupSize: ({ mob }) => mob?.start,
  unhurt: ({ mob }, creature) => wng.freshState(creature, { named: false, player: false, group: mob?.start }),
}
