import { say } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { memoryOf } from '../../fight/fighter'
import { conditionsOf } from '../../fight/timer'
import { psyRatingOf } from '../abilities/names/features'
import type { PsykerKind } from '../creature'
import type { Fighter } from '../game'
import type { Condition } from '../state'
import { granted } from '../wounds/incoming'

export function kindOfPsyker(psyker: Fighter): PsykerKind {
  return psyker.creature.psyker ?? (granted(psyker, 'daemonic') ? 'daemonic' : 'bound')
}

/** Less what Witch bolts have taken. */
export function currentPsyRating(psyker: Fighter): number {
  const printed = psyRatingOf(psyker.creature)
  return (
    printed && Math.max(0, printed - conditionsOf(psyker).filter(({ id }) => id === 'psy-drained').length)
  )
}

/** Asks for it if the stat block has powers but no rating, or none is left. */
export function chooseRating(psyker: Fighter, ctx: Context): number {
  const question = { name: 'psy-rating', rule: 'psychic.system', text: say('block.psy-rating') } as const
  const current = currentPsyRating(psyker)
  if (current === 0 && psyRatingOf(psyker.creature) > 0)
    ctx.warn('d100.ammunition-types', say('gear.no-rating-left', { who: psyker.name }))
  return (
    current ||
    ctx.number({ ...question, initial: 1, min: 1, max: 20, memory: memoryOf(psyker, 'psy-rating') })
  )
}

export function sustainedBy(psyker: Fighter): Condition[] {
  return conditionsOf(psyker).filter(({ id }) => id === 'sustaining')
}

/** An area strikes all at once. So whoever sustains a power comes last, or its fall would end a dome over the rest. */
export function sustainersLast(victims: Fighter[]): Fighter[] {
  const sustains = (each: Fighter): number => Number(sustainedBy(each).length > 0)
  return victims.length < 2 ? victims : victims.toSorted((a, b) => sustains(a) - sustains(b))
}
