import { say, type IdsOf, type Text } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { now } from '../../fight/scene'
import { conditionsOf, untilCured } from '../../fight/timer'
import type { Fighter } from '../game'
import type { BodySide, Condition } from '../state'
import { has } from '../conditions/active'
import { afflict, cureAll } from '../conditions/afflict'
import { barsDodge, type Entry } from '../conditions/entry'

export type InjuryId = IdsOf<'injury'>

const XP_PER_STEP = 100

const part =
  (id: 'hand' | 'arm' | 'eye' | 'foot' | 'leg' | 'ear' | 'fingers') =>
  ({ side = 'right', how = 'lost', value = 0 }: Condition): Text =>
    say(`maimed.${id}`, { side, how, n: value })

/** `value` holds the XP spent when it happened. */
const HAND: Omit<Entry, 'rule'> = {
  group: 'hand',
  modifyTest({ tags, characteristic }, { side, value = 0 }, holder) {
    if (tags.includes('two-hands')) return -20
    // This is the off hand's usual penalty, so a blow that has that one already takes no second.
    const strikes = tags.includes('attack') && characteristic === 'ws' && !tags.includes('off-hand')
    if (!strikes || side !== mainHand(holder) || has(holder, 'ambidextrous')) return false
    return Math.min(0, -20 + 10 * Math.floor(Math.max(0, holder.state.xp - value) / XP_PER_STEP))
  },
}

const FOOT: Omit<Entry, 'rule'> = {
  group: 'foot',
  modifyTest: ({ tags }) => tags.includes('mobility') && -20,
  onBegin(holder, _self, ctx) {
    if (hasLostBoth(holder, 'foot', 'leg')) {
      ctx.report('injury.foot', say('status.cannot-walk', { who: holder.name }))
    }
  },
}

export const INJURIES: Record<InjuryId, Entry> = {
  hand: { rule: 'injury.hand', ...HAND, describe: part('hand'), grants: ['one-handed'] },
  arm: { rule: 'injury.arm', ...HAND, describe: part('arm'), grants: ['one-handed', 'no-shield'] },
  foot: { rule: 'injury.foot', ...FOOT, describe: part('foot'), grants: ['half-move'] },
  leg: {
    rule: 'injury.leg',
    ...FOOT,
    describe: part('leg'),
    grants: ['half-move', 'no-dodge'],
    bars: barsDodge,
  },
  eye: {
    rule: 'injury.eye',
    describe: part('eye'),
    characteristic: (key, value) => (key === 'bs' ? value - 10 : value),
    modifyTest: ({ tags }) => tags.includes('sight') && -20,
    onBegin(holder, _self, ctx) {
      if (hasLostBoth(holder, 'eye')) afflict(holder, { id: 'blinded', until: untilCured() }, ctx)
    },
    onEnd(holder, _self, ctx) {
      if (sidesLost(holder, 'eye').length === 1) cureAll(holder, 'blinded', ctx)
    },
  },
  deaf: { rule: 'injury.deaf', pickable: true, bars: ({ tags }) => tags.includes('hearing') },
  ear: { rule: 'wounds.critical', describe: part('ear') },
  nose: { rule: 'wounds.critical' },
  fingers: { rule: 'wounds.critical', stacks: true, describe: part('fingers') },
}

export function mainHand({ creature }: Fighter): BodySide {
  return creature.leftHanded ? 'left' : 'right'
}

function sidesLost(holder: Fighter, ...ids: InjuryId[]): BodySide[] {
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
  afflict(holder, { ...injury, until, side, how, value, since: now(holder.table.scene) }, ctx)
}

function chooseSide(holder: Fighter, id: InjuryId, ctx: Context): BodySide {
  const options = (['right', 'left'] as const).map((value) => ({ value, text: say(`body-side.${value}`) }))
  const initial = sidesLost(holder, id).includes('right') ? 'left' : 'right'
  return ctx.one({ name: 'side', text: say(`injury.${id}`), initial, options })
}
