import { LIMITS } from '../../../limits'
import { keysOf } from '../../../lists'
import { say, type Text } from '../../../locales/message'
import { chooseTimer } from '../../fight/actions/manual-edit'
import type { Context } from '../../fight/context'
import { afflict } from '../afflict'
import { bodyOf, isAlive, isGroup, isOut } from '../bodies/body'
import type { ConditionId } from '../condition'
import type { Catalogue, Fighter } from '../game'
import { fall, suffer, sufferDamage } from '../harm'
import { sufferMemorable } from '../injuries/memorable'
import { losePart } from '../injuries/traumatic'
import { BODY_PARTS } from '../state'
import { chooseDn } from '../test'

/** Applies damage that the GM types in, such as a hit that a player rolled at the table. */
export function inflictDamage(victims: Fighter[], ctx: Context): void {
  const amount = ctx.number({ name: 'amount', text: say('ruling.damage'), initial: 1, min: 0, max: 999 })
  const options = (['wounds', 'mortal', 'shock', 'soaked'] as const).map((value) => ({
    value,
    text: say(`wng.harm.${value}`),
  }))
  const kind = ctx.one({ name: 'kind', text: '', initial: 'wounds', options })
  const ap =
    kind === 'soaked' ? ctx.number({ name: 'ap', text: say('wng.ap'), initial: 0, min: -99, max: 99 }) : 0
  const question = {
    name: 'members',
    text: say('wng.members-hit'),
    initial: 1,
    min: 1,
    max: LIMITS.magnitude,
  }
  const members = victims.some(isGroup) ? ctx.number(question) : 1

  for (const victim of victims) {
    const here = ctx.at(victim.id)
    if (kind !== 'soaked') suffer(victim, { [kind]: amount, members }, here)
    else sufferDamage(victim, { damage: amount, ap: Math.abs(ap), area: false, members }, here)
  }
}

export function applyHealing(patients: Fighter[], ctx: Context): void {
  const number = (name: string, text: Text, initial: number, asked: boolean): number =>
    asked ? ctx.number({ name, text, initial, min: 0, max: 999 }) : 0
  const anySingle = !patients.every(isGroup)
  const wounds = number('wounds', say('wng.harm.wounds'), 1, anySingle)
  const shock = number(
    'shock',
    say('wng.harm.shock'),
    0,
    patients.some((each) => !isGroup(each) && isAlive(each)),
  )
  const members = number('members', say('wng.members'), 1, patients.some(isGroup))
  for (const patient of patients)
    bodyOf(patient).heal(patient, { wounds, shock, members }, ctx.at(patient.id))
}

export function setCondition(holders: Fighter[], ctx: Context, { conditions }: Catalogue): void {
  const isOfNoUse = (id: ConditionId): boolean =>
    holders.length > 0 && holders.every((each) => bodyOf(each).conditions?.includes(id) === false)
  const options = keysOf(conditions)
    .filter((id) => conditions[id].pickable && !isOfNoUse(id))
    .map((value) => ({ value, text: say(`wng.condition.${value}`) }))
  const id = ctx.one({ name: 'condition', text: '', initial: 'hindered', options })
  const { valued, lasts = 'fight' } = conditions[id]
  const value = valued && ctx.number({ name: 'value', text: '', initial: 1, min: 1, max: 99 })
  const dn = id === 'poisoned' ? chooseDn(ctx) : undefined
  const timerOf = chooseTimer(lasts, ctx)
  for (const holder of holders) afflict(holder, { id, value, dn, until: timerOf(holder) }, ctx.at(holder.id))
}

export function enterHazard(victims: Fighter[], ctx: Context): void {
  const options = [
    { value: 'falling', text: say('peril.falling') } as const,
    ...(['suffocating', 'holding-breath'] as const).map((value) => ({
      value,
      text: say(`wng.condition.${value}`),
    })),
  ]
  const id = ctx.one({ name: 'hazard', text: '', initial: 'falling', options })
  const metres =
    id === 'falling'
      ? ctx.number({ name: 'metres', text: say('critical.metres'), initial: 5, min: 0, max: 999 })
      : 0
  for (const victim of victims.filter((each) => !isOut(each))) {
    if (id === 'falling') fall(victim, metres, ctx.at(victim.id))
    else afflict(victim, { id, rounds: 0 }, ctx.at(victim.id))
  }
}

export function inflictInjury(victim: Fighter, ctx: Context): void {
  const options = [
    { value: 'memorable', text: say('wng.condition.memorable') } as const,
    ...BODY_PARTS.map((value) => ({ value, text: say(`wng.part.${value}`) })),
  ]
  const part = ctx.one({ name: 'part', text: '', initial: 'memorable', options })
  if (part === 'memorable') sufferMemorable(victim, ctx)
  else losePart(victim, part, ctx)
}
