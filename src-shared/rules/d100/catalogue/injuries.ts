import { say, type Text } from '../../../locales/message'
import { untilCured } from '../../fight/timer'
import { has } from '../conditions/active'
import { afflict, cureAll } from '../conditions/afflict'
import { barsDodge, type ConditionEntry } from '../conditions/entry'
import { hasLostBoth, mainHand, sidesLost, type InjuryId } from '../conditions/injuries'
import type { Condition } from '../state'

const XP_PER_STEP = 100

const part =
  (id: 'hand' | 'arm' | 'eye' | 'foot' | 'leg' | 'ear' | 'fingers') =>
  ({ side = 'right', how = 'lost', value = 0 }: Condition): Text =>
    say(`maimed.${id}`, { side, how, n: value })

/** `value` is the XP that had been spent when the hand was lost. The penalty shrinks as more is spent. */
const HAND: Omit<ConditionEntry, 'rule'> = {
  group: 'hand',
  modifyTest({ tags, characteristic }, { side, value = 0 }, holder) {
    if (tags.includes('two-hands')) return -20
    // Losing the main hand forces the off-hand penalty, so an attack that is already off-hand is not penalised twice.
    const strikes = tags.includes('attack') && characteristic === 'ws' && !tags.includes('off-hand')
    if (!strikes || side !== mainHand(holder) || has(holder, 'ambidextrous')) return false
    return Math.min(0, -20 + 10 * Math.floor(Math.max(0, holder.state.xp - value) / XP_PER_STEP))
  },
}

const FOOT: Omit<ConditionEntry, 'rule'> = {
  group: 'foot',
  modifyTest: ({ tags }) => tags.includes('mobility') && -20,
  onBegin(holder, _self, ctx) {
    if (hasLostBoth(holder, 'foot', 'leg')) {
      ctx.report('injury.foot', say('status.cannot-walk', { who: holder.name }))
    }
  },
}

export const INJURIES: Record<InjuryId, ConditionEntry> = {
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
