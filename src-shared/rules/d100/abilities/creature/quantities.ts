import { tableOf } from '../../../../lists'
import type { Quantity } from '../../../abilities/vocabulary'
import { bonus, characteristic, paces, tens } from '../../characteristics'
import { CHARACTERISTICS } from '../../creature'
import type { D100 } from '../../game'
import { psyRatingOf } from '../names/features'
import { magnitudeOf } from '../../horde/horde'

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
  pr: {
    text: 'd100-amount.pr',
    of: ({ creature }, _moment, { isPower, rating }) => (isPower ? Number(rating) : psyRatingOf(creature)),
  },
  magnitude_tens: { text: 'd100-amount.magnitude_tens', of: (owner) => tens(magnitudeOf(owner)) },
  pace: { text: 'd100-amount.pace', of: (owner) => paces(owner.creature, bonus(owner, 'ag')).half },
  // As in Daemonic Presence (5/10).
  penalty: {
    text: 'd100-amount.penalty',
    of: (_owner, _moment, { subject = '' }) => Number(/^[-−]?(\d+)$/.exec(subject)?.[1] ?? 10),
  },
  degrees: { text: 'd100-amount.degrees', needs: 'result', of: (_owner, { result }) => result?.degrees ?? 0 },
}
