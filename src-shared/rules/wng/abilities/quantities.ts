import { tableOf } from '../../../lists'
import type { Quantity } from '../../abilities/vocabulary'
import { bodyOf } from '../bodies/body'
import { ATTRIBUTES } from '../creature'
import type { Wng } from '../game'
import { woundsIn } from '../harm'
import { corruptionLevel } from '../soul/corruption'
import { spareSixes } from '../test'
import { tierOf } from '../values'

export const QUANTITIES: Record<string, Quantity<Wng>> = {
  tier: { text: 'wng-amount.tier', of: ({ situation }) => tierOf(situation) },
  rank: { text: 'wng-amount.rank', of: ({ creature }) => creature.rank },
  ...tableOf(ATTRIBUTES, (id): Quantity<Wng> => ({
    text: `wng.attribute.${id}`,
    of: ({ creature }) => creature.attributes[id],
  })),
  speed: { text: 'wng-amount.speed', of: ({ creature }) => creature.speed },
  corruption: { text: 'wng-amount.corruption', of: corruptionLevel },
  members: { text: 'wng-amount.members', of: (owner) => bodyOf(owner).members(owner.state) },
  tens: { text: 'wng-amount.tens', of: (owner) => Math.floor(bodyOf(owner).members(owner.state) / 10) },
  icons: { text: 'wng-amount.icons', needs: 'result', of: (_owner, { result }) => result?.icons ?? 0 },
  sixes: { text: 'wng-amount.sixes', needs: 'result', of: (_owner, { result }) => result?.sixes ?? 0 },
  shifts: {
    text: 'wng-amount.shifts',
    needs: 'result',
    of: (_owner, { result }) => (result ? spareSixes(result, result.needed) : 0),
  },
  dealt: { text: 'wng-amount.dealt', needs: 'harm', of: (_owner, { harm }) => (harm ? woundsIn(harm) : 0) },
}
