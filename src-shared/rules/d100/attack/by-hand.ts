import { say } from '../../../locales/message'
import { BY_HAND } from '../../fight/by-hand'
import { term, type Context } from '../../fight/context'
import type { Term } from '../../fight/step'

const FIELDS = [
  { name: 'more-damage', field: 'damage', text: say('by-hand.damage'), min: -999, max: 999 },
  { name: 'more-penetration', field: 'penetration', text: say('by-hand.penetration'), min: -99, max: 99 },
  { name: 'more-dice', field: 'dice', text: say('by-hand.d10'), min: 0, max: 20 },
  { name: 'more-hits', field: 'hits', text: say('by-hand.hits'), min: -20, max: 20 },
  { name: 'more-magnitude', field: 'magnitude', text: say('by-hand.magnitude'), min: -999, max: 999 },
].map((question) => ({ ...question, initial: 0, rare: true }))

/** What the GM adds to each strike of an attack. `dice` are d10s of damage. */
export type ByHand = Partial<Record<'damage' | 'penetration' | 'dice' | 'hits' | 'magnitude', number>>

/** Undefined if the GM adds nothing. */
export function chooseByHand(onHorde: boolean, ctx: Context): ByHand | undefined {
  if (ctx.isSilent) return undefined
  const here = ctx.at(BY_HAND)
  let byHand: ByHand | undefined
  for (const question of FIELDS) {
    const value = (onHorde || question.field !== 'magnitude') && here.number(question)
    if (value) byHand = { ...byHand, [question.field]: value }
  }
  return byHand
}

export function byHandTerm({ byHand }: { byHand?: ByHand }, field: keyof ByHand): Term[] {
  return byHand ? term(say('by-hand.term'), byHand[field], 'd100.damage') : []
}
