import type { Amount, Effect } from '../../../../abilities/schema'
import { maybe, oneOf, phrase, table, words } from '../text/phrase'
import { counted } from './amounts'
import { standing, type Clause } from './meaning'
import { onRolls, type NamedRoll } from './rolls'

interface Dice {
  what: 'failures' | 'ones'
  /** At most so many. */
  dice?: Amount
  isDamage?: boolean
}

const face = table({ '1|ones': 'ones', failure: 'failures' })
const which = phrase`(who|this) (roll|result on|show) ${face}`((what) => what)

const dice = oneOf<Dice>(
  phrase`[any|all] ${oneOf<Dice>(
    phrase`dice ${which}`((what) => ({ what })),
    phrase`ed ${which}`((what) => ({ what, isDamage: true })),
    table({ failure: { what: 'failures' }, 'ones [roll]|roll (1|ones)|dice result 1': { what: 'ones' } }),
  )}`((value) => value),
  phrase`[up to] ${counted(words('dice'))}`(({ by }) => ({ what: 'failures', dice: by })),
)

function rerollOn({ isDamage, ...at }: NamedRoll, { isDamage: isEd, ...values }: Dice): Clause[] {
  const effect: Effect = { op: isDamage || isEd ? 'reroll-ed' : 'reroll', ...values }
  return standing(at, effect)
}

function rerolls(chosen: Dice, rolls: NamedRoll[] = [{ on: chosen.isDamage ? 'attack' : 'roll' }]): Clause[] {
  return rolls.flatMap((roll) => rerollOn(roll, chosen))
}

export const reroll = oneOf<Clause[]>(
  phrase`reroll ${dice} ${maybe(onRolls)}`(rerolls),
  phrase`reroll [any|all] dice ${onRolls} ${which}`((rolls, what) => rerolls({ what }, rolls)),
  phrase`${dice} may be reroll ${maybe(onRolls)}`(rerolls),
)
