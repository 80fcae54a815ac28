import { tableOf } from '../../../../lists'
import type { Quantity } from '../../../abilities/vocabulary'
import { bonus, characteristic, tens } from '../../characteristics'
import { CHARACTERISTICS } from '../../creature'
import type { D100 } from '../../game'
import { psyRatingOf } from '../names/features'

export const QUANTITIES: Record<string, Quantity<D100>> = {
  ...Object.fromEntries(
    CHARACTERISTICS.map((key): [string, Quantity<D100>] => [
      `${key}b`,
      { text: `d100-amount.${key}b`, of: (owner) => bonus(owner, key) },
    ]),
  ),
  ...tableOf(CHARACTERISTICS, (key): Quantity<D100> => ({
    text: `short.${key}`,
    of: (owner) => characteristic(owner, key),
  })),
  ag_tens: { text: 'd100-amount.ag_tens', of: (owner) => tens(characteristic(owner, 'ag')) },
  int_tens: { text: 'd100-amount.int_tens', of: (owner) => tens(characteristic(owner, 'int')) },
  pr: { text: 'd100-amount.pr', of: ({ creature }) => psyRatingOf(creature) },
  degrees: { text: 'd100-amount.degrees', needs: 'result', of: (_owner, { result }) => result?.degrees ?? 0 },
}
