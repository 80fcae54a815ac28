import { say } from '../../../locales/message'
import { bonusFor, paces, tens } from '../../../rules/d100/characteristics'
import type { Characteristic, Creature } from '../../../rules/d100/creature'
import { usualStride } from '../../../rules/d100/stride'
import type { Note } from '../../candidate'
import { tidy } from '../../../punctuation'

// A stat block prints totals, but a creature stores what causes them. These derive the cause; the printed total wins.

/**
 * Adjusts Unnatural or Daemonic so that a bonus equals `printed`. If `isTotal`, a printed Toughness Bonus may
 * include Daemonic.
 */
export function matchPrintedBonus(
  creature: Creature,
  key: Characteristic,
  printed: number,
  note: Note,
  isTotal = true,
): void {
  const bonus = bonusFor(creature, key)
  const daemonic = key === 't' && isTotal ? creature.traits.find(({ id }) => id === 'daemonic') : undefined
  if (printed === bonus || (daemonic && printed === bonus + (daemonic.rating ?? bonus))) return
  if (daemonic && daemonic.rating === undefined && printed > bonus) {
    daemonic.rating = printed - bonus
    return
  }

  const plus = printed - (daemonic?.rating ?? 0) - tens(creature.characteristics[key])
  const what = say(`characteristic.${key}`)
  if (plus < 0) return note(say('import.text-bonus-unused', { what, printed, bonus }))
  if (creature.unnatural[key] || daemonic) note(say('import.text-bonus-differs', { what, printed, bonus }))
  creature.unnatural[key] = { plus }
}

/**
 * Derives the stride from a movement such as `3/6/9/18`. `exact` is whether that stride reproduces every printed
 * rate.
 */
export function readMovement(
  text: string,
  creature: Creature,
): { stride: number; exact: boolean } | undefined {
  const line = tidy(text).replace(/(?<=\d) ?[mм]\.?(?!\p{L})/giu, '')
  if (/^-[-/ ]*$/.test(line)) return { stride: usualStride(creature), exact: line === '-' }
  const [matched] = /^\d{1,3}(?:(?: ?[/,] ?| )\d{1,3}){0,3}/.exec(line) ?? []
  if (!matched) return undefined
  const printed = matched.split(/\D+/).map(Number)
  const [half = 0] = printed
  const usual = usualStride(creature)
  // Nothing moves less than a metre, so that rate fits several strides.
  const stride =
    paces({ ...creature, stride: usual }).half === half && half === 1
      ? usual
      : half - bonusFor(creature, 'ag')
  const played = Object.values(paces({ ...creature, stride }))
  const exact = printed.every((metres, pace) => metres === played[pace]) && line.length <= matched.length + 1
  return { stride, exact }
}
