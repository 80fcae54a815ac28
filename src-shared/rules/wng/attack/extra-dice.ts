import { total } from '../../../lists'
import { say, type Text } from '../../../locales/message'
import type { Context, Roll } from '../../fight/context'
import { iconsOf } from '../test'
import type { Strike } from './strike'
import { traitsOf, traitWith } from './traits'

const RULE = 'wng.damage'

/** Rolls the ED. Sixes are counted only for a weapon that has a use for them. */
export function rollExtraDice(strike: Strike, count: number, ctx: Context): { icons: number; sixes: number } {
  const traits = traitsOf(strike)
  const worth = (face: number): number =>
    iconsOf(traits.reduce((shown, { trait, x }) => trait.face?.(shown, strike, x) ?? shown, face))
  const roll = (name: string, text: Text, dice: number): Roll =>
    ctx.roll({
      name,
      rule: RULE,
      text,
      look: 'pips',
      dice: { count: dice, sides: 6 },
      score: (faces) => faces.map(worth),
      totals: { min: 0, max: 2 * dice },
      by: strike.attacker,
    })

  const first = roll('damage', say('ruling.damage'), count)
  const rolls = [first]
  // A typed total has no faces, and is taken to include any rerolls.
  const blanks = first.faces?.filter((face) => worth(face) === 0).length ?? 0
  const tearing = blanks > 0 && traitWith(strike, 'rerollsEd')
  if (tearing) rolls.push(roll('again', tearing.name, blanks))

  const icons = total(rolls.map((each) => each.total))
  if (!traitWith(strike, 'countsSixes')) return { icons, sixes: 0 }
  const seen = rolls.flatMap(({ faces }) => faces ?? []).filter((face) => face === 6).length
  const max = Math.floor(total(rolls.map((each) => (each.faces ? 0 : each.total))) / 2)
  const question = { name: 'ed-sixes', text: say('wng.sixes'), inline: true, initial: 0, min: 0, max }
  return { icons, sixes: seen + (max > 0 ? ctx.number(question) : 0) }
}
