import { say } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { removeCondition } from '../../fight/timer'
import { isOut } from '../conditions/active'
import { barsDodge, type ConditionEntry } from '../conditions/entry'
import type { Fighter } from '../game'
import type { Condition } from '../state'
import { chance } from '../test'
import { applyEffects } from '../wounds/critical-effects'
import { testInstability } from '../wounds/instability'

const rule = 'trait.warp-instability'

/** The conditions that only an ability sets. */
export const ABILITY_CONDITIONS = {
  /** Critical effects and Fatigue that wait for the fight's end. */
  deferred: {
    rule: 'talent.duty-unto-death',
    tone: 'warning',
    describe: ({ location = 'body' }) => say('harm.deferred-at', { where: say(`location.${location}`) }),
    onExpire: (victim, { effects = [], location = 'body' }, ctx) =>
      applyEffects(effects, { victim, location, cause: say('condition.deferred') }, ctx),
  },
  suspended: {
    rule: 'trait.sus-an-membrane',
    grants: ['no-actions', 'helpless', 'out-cold'],
    bars: barsDodge,
  },
  /** `value` is what is left of the Wounds that the entity has added. */
  possessed: {
    rule: 'trait.possession',
    describe: ({ cause = '', value = 0 }) => say('possession.by', { entity: cause, n: value }),
    characteristic: (key, value) => value + (key === 's' || key === 't' ? 10 : 0),
  },
  /** Its force field is off. */
  overloaded: { rule: 'd100.fields', tone: 'warning', suitsVehicle: true },
  /** The fighter in `foe` takes the attacks that are meant for it. */
  protected: {
    rule: 'talent.guardian',
    tone: 'plain',
    describe: ({ cause = '' }) => say('status.gains', { who: say('condition.protected'), what: cause }),
  },
  'turn-given': { rule: 'talent.guardian', tone: 'warning', grants: ['no-turn'] },
  enlarged: { rule: 'trait.amorphous', tone: 'plain', modifyIncoming: () => 10 },
  shrunken: { rule: 'trait.amorphous', tone: 'plain', modifyIncoming: () => -10 },
  tunnel: {
    rule: 'trait.burrower',
    tone: 'plain',
    onRoundEnd(digger, self, ctx) {
      const text = say('moves.caves-in', { who: digger.name })
      if (!chance(digger, { rule: 'trait.burrower', text, percent: 50 }, ctx)) return
      removeCondition(digger, self)
      ctx.report('trait.burrower', text, 'warning')
    },
  },
  /** `cause` is the order. */
  commanded: {
    rule: 'psychic.dominate',
    describe: ({ cause }) =>
      cause
        ? say('status.gains', { who: say('condition.commanded'), what: cause })
        : say('condition.commanded'),
  },
  repelled: {
    rule: 'trait.possession',
    stacks: true,
    describe: ({ cause = '' }) => say('status.gains', { who: say('condition.repelled'), what: cause }),
  },
  /** Hurt, and yet to hurt anyone in return. */
  unstable: {
    rule,
    tone: 'warning',
    comingUp: ({ name }) => say('harm.soon-unstable', { who: name }),
    onExpire: waver,
  },
} satisfies Record<string, ConditionEntry>

function waver(holder: Fighter, { dice = '1' }: Condition, ctx: Context): void {
  if (isOut(holder) || holder.situation.scene.fight?.encounter.status !== 'running') return
  // An attack that deals damage has ended the condition already.
  if (ctx.flag({ name: 'anchored', rule, text: say('harm.anchored', { who: holder.name }), initial: false }))
    return
  testInstability(holder, dice, ctx)
}
