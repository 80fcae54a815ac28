import { LIMITS } from '../../../limits'
import { clamp, total } from '../../../lists'
import { say, type IdsOf } from '../../../locales/message'
import { formula } from '../../dice/formula'
import { term } from '../../fight/context'
import { untilFightEnds } from '../../fight/timer'
import { tens } from '../characteristics'
import { afflict } from '../conditions/afflict'
import type { ConditionEntry } from '../conditions/entry'
import { hasQuality, isMelee } from '../creature'
import { reactionsLeft, timesUsed, spendUse } from '../economy'
import type { Fighter } from '../game'
import { passes } from '../test'
import { isSpecialist, loseMagnitude, magnitudeOf } from '../horde/horde'

/** These work only in horde form. */
export const HORDE_TRAITS: Record<IdsOf<'horde-trait'>, ConditionEntry> = {
  overwhelming: {
    rule: 'horde.overwhelming',
    extraDice: ({ attacker, weapon }) =>
      Number(isMelee(weapon) && !isSpecialist(attacker, weapon) && magnitudeOf(attacker) >= 20),
  },
  regenerating: {
    rule: 'horde.regenerating',
    rated: true,
    onTurnStart(holder, { value = 0 }, ctx) {
      const rule = 'horde.regenerating'
      const { horde } = holder.state
      if (!horde || horde.magnitude >= horde.start) return
      if (!passes(holder, 't', say('purpose.regenerate'), rule, ctx)) return
      const terms = [...term('', value, rule), ...term(say('horde.tenth'), tens(horde.magnitude), rule)]
      const regained = ctx.sum(rule, terms, { text: say('horde-trait.regenerating') })
      horde.magnitude = Math.min(horde.start, horde.magnitude + regained)
    },
  },
  disciplined: { rule: 'horde.disciplined', grants: ['disciplined'] },
  'blood-soaked-tide': {
    rule: 'horde.blood-soaked-tide',
    inPlaceOfPanic(holder, ctx) {
      afflict(holder, { id: 'blood-mad', until: untilFightEnds() }, ctx)
      afflict(holder, { id: 'frenzied', until: untilFightEnds() }, ctx)
    },
  },
  implacable: {
    rule: 'horde.implacable',
    grants: ['fearless', 'fear-proof', 'no-run'],
    magnitudeSaved: ({ weapon }) =>
      Number(!hasQuality(weapon, 'blast', 'power-field', 'scatter', 'spray', 'tearing')),
  },
  'driven-by-fear': {
    rule: 'horde.driven-by-fear',
    reroll({ characteristic }, holder, ctx) {
      if (characteristic !== 'wp' || timesUsed(holder, 'driven-by-fear') > 0) return false
      const question = { name: 'driven', rule: 'horde.driven-by-fear', text: say('horde.drive-on') } as const
      if (!ctx.flag({ ...question, initial: magnitudeOf(holder) > 1 })) return false
      spendUse(holder, 'driven-by-fear')
      loseMagnitude(holder, 1, ctx)
      return true
    },
  },
  'fire-drill': { rule: 'horde.fire-drill', extraAttacks: (kind) => Number(kind === 'ranged') },
  'fighting-withdrawal': {
    rule: 'horde.fighting-withdrawal',
    inPlaceOfPanic: (holder, ctx) => afflict(holder, { id: 'withdrawing', until: untilFightEnds() }, ctx),
  },
  'blood-fury': {
    rule: 'horde.blood-fury',
    grants: ['fearless', 'fear-proof'],
    extraAttacks: (kind, holder) => (kind === 'melee' ? bloodFurySteps(holder) : 0),
    extraDamage: ({ attacker, weapon }) =>
      !isSpecialist(attacker, weapon) &&
      (isMelee(weapon) || attacker.situation.options.bloodFury === 'all-hits')
        ? 2 * bloodFurySteps(attacker)
        : 0,
  },
  splitting: {
    rule: 'horde.splitting',
    onAnyTurnEnd(holder, _self, ctx) {
      const rule = 'horde.splitting'
      const { horde } = holder.state
      const stance = holder.combatant?.stance
      const turn = holder.situation.scene.fight?.encounter.turn
      const losses = stance?.losses.filter((loss) => loss.turn === turn).map(({ amount }) => amount) ?? []
      if (!horde || !stance || losses.length === 0) return

      const options = (['free', 'reaction', 'no'] as const).map((value) => ({
        value,
        text: say(`split.${value}`),
      }))
      const how = ctx.one({
        name: 'how',
        rule,
        text: say('horde.splits', { who: holder.name }),
        initial: 'free',
        options,
      })
      if (how === 'reaction') {
        if (reactionsLeft(holder) === 0)
          ctx.warn('d100.actions', say('warn.no-reaction', { who: holder.name }))
        spendUse(holder, 'reaction')
      }
      if (how === 'no' || !passes(holder, 't', say('purpose.split'), rule, ctx)) return

      const worst = Math.max(...losses)
      const spec = { name: 'growth', rule, text: say('horde.grows'), by: holder } as const
      const growth = worst < 5 ? 1 : ctx.roll({ ...spec, dice: formula(worst < 10 ? '1d5' : '1d10') }).total
      horde.magnitude = Math.min(LIMITS.magnitude, horde.magnitude + total(losses) + growth)
      stance.losses = stance.losses.filter((loss) => loss.turn !== turn)
    },
  },
}

/** One for each full 10 Magnitude lost. */
function bloodFurySteps({ state: { horde } }: Fighter): number {
  return horde ? clamp(tens(horde.start - horde.magnitude), 0, 3) : 0
}
