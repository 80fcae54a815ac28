import { countTo } from '../../../lists'
import { say, type Text } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { chooseOne } from '../../fight/fighter'
import { othersOf } from '../../fight/sides'
import { untilRoundEnds } from '../../fight/timer'
import { engagedWith } from '../../space/engagement'
import { bonusTo, type Rules } from '../abilities/queries'
import { afflict } from '../afflict'
import { bodyOf, isOut } from '../bodies/body'
import type { ConditionId } from '../condition'
import type { Fighter } from '../game'
import { rollAmount, suffer, type Harm } from '../harm'
import { sufferMemorable } from '../injuries/memorable'
import { losePart } from '../injuries/traumatic'
import { buyWithGlory } from '../pools'
import { tableIn, type ConditionEffect, type CriticalEffect } from '../tables'
import { named, rollRow } from '../tables/roll'
import { passes } from '../test'
import type { Strike } from './strike'

const RULE = 'wng.wrath-die'
const HARM_OF = { wounds: 'wounds', mortalWounds: 'mortal', shock: 'shock' } as const

/** One critical, rolled once for all whom the attack hit. */
export interface Critical {
  harm: Required<Pick<Harm, 'wounds' | 'mortal' | 'shock'>>
  /** Effects to apply to each victim after its Wounds. */
  laterEffects: CriticalEffect[]
  /** Extra targets bought with Glory. */
  bystanders: Fighter[]
}

export function rollCritical(strike: Strike, rules: Rules, ctx: Context): Critical {
  const rows = tableIn(strike.attacker.situation.options, 'criticalHits')
  const { row, result } = rollRow(rows, strike.attacker, say('wng.critical'), ctx)
  ctx.report(RULE, named(say('wng.critical-row', { result: String(result) }), row))
  const free = bonusTo('critical', rules)
  const given = free.length > 0 ? ctx.sum(RULE, free, { text: say('wng.glory-for.critical') }) : 0
  const glory = given + buyWithGlory(strike.attacker, 'critical', ctx)
  const effects = [
    ...row.effects,
    ...countTo(glory).flatMap(() => row.perGlory),
    ...((glory > 0 && row.onceIfAnyGlory) || []),
  ]

  const critical: Critical = { harm: { wounds: 0, mortal: 0, shock: 0 }, laterEffects: [], bystanders: [] }
  for (const [index, effect] of effects.entries()) gather(effect, critical, strike, ctx.at(index + 1))
  return critical
}

function gather(effect: CriticalEffect, critical: Critical, strike: Strike, ctx: Context): void {
  const { attacker, target } = strike
  if ('amount' in effect) {
    const armed = target.creature.weapons.some(({ kind }) => kind === 'ranged' || kind === 'grenade')
    if (effect.if && !ctx.flag({ name: 'if', text: say('wng.carries-explosives'), initial: armed })) return
    const what = say(`wng.harm.${HARM_OF[effect.type]}`)
    const n = rollAmount(attacker, effect.amount, what, ctx)
    critical.harm[HARM_OF[effect.type]] += n
    ctx.tell(RULE, say('wng.adds', { what, n }), 'harm')
  } else if (effect.type === 'chooseOne') {
    const options = effect.options.map((option, index) => ({ value: String(index), text: describe(option) }))
    const none = effect.optional ? [{ value: '', text: say('common.nothing') }] : []
    const chosen = ctx.one({
      name: 'choice',
      text: say('wng.pool.glory'),
      initial: '0',
      options: [...options, ...none],
    })
    const option = chosen === '' ? undefined : effect.options[Number(chosen)]
    if (option) gather(option, critical, strike, ctx)
  } else if (effect.type === 'extraTarget') {
    const taken = [target, ...critical.bystanders].map(({ id }) => id)
    const near = othersOf(attacker).filter(({ id, side }) => side === target.side && !taken.includes(id))
    const bystander = chooseOne(near, ctx, { name: 'who', text: describe(effect) })
    if (bystander) critical.bystanders.push(bystander)
  } else critical.laterEffects.push(effect)
}

function describe(effect: CriticalEffect): Text {
  if ('amount' in effect)
    return say('wng.adds', { what: say(`wng.harm.${HARM_OF[effect.type]}`), n: effect.amount })
  return effect.type === 'condition' ? say(`wng.condition.${conditionOf(effect)}`) : say('wng.extra-target')
}

function conditionOf({ condition }: ConditionEffect): ConditionId {
  return condition === 'onFire' ? 'burning' : condition
}

export function applyCondition(victim: Fighter, effect: ConditionEffect, ctx: Context, dn?: number): void {
  const values = {
    ...(effect.value && { value: effect.value }),
    ...(effect.until && { until: untilRoundEnds(victim) }),
  }
  afflict(victim, { id: conditionOf(effect), dn, ...values }, ctx)
}

export function applyLaterEffects(
  { laterEffects }: Critical,
  attacker: Fighter,
  victim: Fighter,
  ctx: Context,
): void {
  for (const [index, effect] of laterEffects.entries()) {
    const here = ctx.at(index + 1)
    if (effect.type === 'test') {
      const purpose = say('wng.purpose.bystander')
      for (const near of engagedWith(victim)) {
        if (passes(near, effect.attribute, effect.dn, RULE, here.at(near.id), purpose)) continue
        for (const each of effect.onFail)
          if (each.type === 'condition') applyCondition(near, each, here.at(near.id))
      }
    }
    if (isOut(victim) || !bodyOf(victim).keepsInjuries) continue
    if (effect.type === 'condition') applyCondition(victim, effect, here)
    if (effect.type === 'memorableInjury') sufferMemorable(victim, here)
    if (effect.type === 'limbDestroyed') {
      const { total } = here.roll({
        name: 'chooser',
        rule: RULE,
        text: say('wng.limb-chooser'),
        dice: { count: 1, sides: 6 },
        by: attacker,
      })
      const text = total % 2 === 0 ? say('wng.limb-by', { who: attacker.name }) : say('wng.limb-by-gm')
      const options = (['arm', 'leg'] as const).map((value) => ({ value, text: say(`wng.part.${value}`) }))
      losePart(victim, here.one({ name: 'limb', text, initial: 'arm', options }), here)
    }
  }
}

export function harmBystanders({ harm, bystanders }: Critical, ctx: Context): void {
  for (const each of bystanders) suffer(each, harm, ctx.at('bystander', each.id))
}
