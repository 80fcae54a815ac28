import { say, type IdsOf } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { now } from '../../fight/scene'
import { conditionsOf, untilCured } from '../../fight/timer'
import type { Fighter } from '../game'
import type { BodySide, Condition } from '../state'
import { afflict } from './afflict'

export type InjuryId = IdsOf<'injury'>

export function mainHand({ creature }: Fighter): BodySide {
  return creature.leftHanded ? 'left' : 'right'
}

export function sidesLost(holder: Fighter, ...ids: InjuryId[]): BodySide[] {
  const lost = conditionsOf(holder).filter(({ id }) => ids.some((each) => each === id))
  return (['right', 'left'] as const).filter((side) => lost.some((injury) => injury.side === side))
}

export function hasLostBoth(holder: Fighter, ...ids: InjuryId[]): boolean {
  return sidesLost(holder, ...ids).length === 2
}

/** Records an injury with its date. Where the side is not known, the GM chooses it. */
export function injure(
  holder: Fighter,
  injury: Pick<Condition, 'side' | 'how' | 'cause' | 'value'> & { id: InjuryId; until?: Condition['until'] },
  ctx: Context,
): void {
  const { id, until = untilCured() } = injury
  const sided = id !== 'nose' && id !== 'deaf'
  const side = sided ? (injury.side ?? chooseSide(holder, id, ctx)) : undefined
  const value = id === 'hand' || id === 'arm' ? holder.state.xp : injury.value
  const how = sided ? injury.how : undefined
  afflict(holder, { ...injury, until, side, how, value, since: now(holder.situation.scene) }, ctx)
}

function chooseSide(holder: Fighter, id: InjuryId, ctx: Context): BodySide {
  const options = (['right', 'left'] as const).map((value) => ({ value, text: say(`body-side.${value}`) }))
  const initial = sidesLost(holder, id).includes('right') ? 'left' : 'right'
  return ctx.one({ name: 'side', text: say(`injury.${id}`), initial, options })
}
