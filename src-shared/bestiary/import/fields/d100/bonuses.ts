import { say } from '../../../../locales/message'
import { bonusFor, paces, tens } from '../../../../rules/d100/characteristics'
import type { Characteristic, Creature } from '../../../../rules/d100/creature'
import type { Note } from '../../candidate'
import { tidy } from './lists'

// What a stat block prints as a total, and a creature keeps as its cause. The printed value wins.

/** Makes a bonus come to its printed value, which may hold Daemonic if it is the total for Toughness. */
export function settleBonus(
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

/** The stride that gives a movement such as `3/6/9/18`, and whether it gives every pace that is printed. */
export function readMovement(
  text: string,
  creature: Creature,
): { stride: number; exact: boolean } | undefined {
  const line = tidy(text).replace(/(?<=\d) ?[mм]\.?(?!\p{L})/giu, '')
  if (/^-[-/ ]*$/.test(line)) return { stride: usualStride(creature), exact: line === '-' }
  const [matched] = /^\d{1,3}(?:(?: ?[/,] ?| )\d{1,3}){0,3}/.exec(line) ?? []
  if (!matched) return undefined
  const printed = matched.split(/\D+/).map(Number)
  const stride = (printed[0] ?? 0) - bonusFor(creature, 'ag')
  const played = Object.values(paces({ ...creature, stride }))
  const exact = printed.every((metres, pace) => metres === played[pace]) && line.length <= matched.length + 1
  return { stride, exact }
}

/** Where no movement is printed, it follows from size and from the traits that double it. */
export function usualStride(creature: Creature): number {
  const swift = creature.traits.some(({ name = '' }) => /^(quadruped|unnatural speed|четвероног)/i.test(name))
  return creature.size + (swift ? bonusFor(creature, 'ag') : 0)
}
