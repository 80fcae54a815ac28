import { LIMITS } from '../../../limits'
import { keysOf } from '../../../lists'
import { say, type Text } from '../../../locales/message'
import { chooseTimer } from '../../fight/actions/manual-edit'
import type { Context } from '../../fight/context'
import { chooseLocation } from '../attack/setup'
import { bodyOf, isGroup, isInanimate } from '../bodies/body'
import { afflict } from '../conditions/afflict'
import type { ConditionEntry } from '../conditions/entry'
import { ignite } from '../conditions/hazards'
import { injure } from '../conditions/injuries'
import { DAMAGE_TYPES } from '../creature'
import { catalogueOf, type Catalogue, type Fighter } from '../game'
import { fieldStopsTyped } from '../protection/field'
import { drain } from '../wounds/characteristic-damage'
import { sufferDice, takeDamage } from '../wounds/harm'
import { chooseCharacteristic } from './any-test'

function chooseAmount(text: Text, ctx: Context): number {
  return ctx.number({ name: 'amount', text, initial: 1, min: 0, max: LIMITS.magnitude })
}

/** Applies damage that the GM types in, such as a hit that a player rolled at the table. */
export function inflictDamage(victims: Fighter[], ctx: Context): void {
  const rule = 'd100.damage'
  const amount = chooseAmount(say('ruling.damage'), ctx)
  const soaked = ctx.flag({ name: 'soaked', rule, text: say('damage.soaked'), initial: false })
  const pen = { name: 'penetration', text: say('stat.penetration'), initial: 0, min: 0, max: 999 }
  const penetration = soaked ? ctx.number(pen) : 0

  const wounded = victims.some((victim) => bodyOf(victim).hasLocations)
  const options = DAMAGE_TYPES.map((value) => ({ value, text: say(`type.${value}`) }))
  const type = victims.some((victim) => !isGroup(victim))
    ? ctx.one({ name: 'type', rule: 'wounds.types', text: '', initial: 'impact', options })
    : 'impact'
  const location = wounded ? chooseLocation('body', ctx) : 'body'

  const thing = victims.find(isInanimate)
  const struck = thing && bodyOf(thing).chooseStruck?.(thing, ctx)

  const typed = { type, location, ...struck, origin: 'typed' } as const
  const soak = { rule, dice: { count: 0, sides: 0, bonus: amount }, armour: true, penetration } as const
  for (const victim of victims) {
    if (soaked && fieldStopsTyped(victim, amount, ctx.at(victim.id))) continue
    if (soaked) sufferDice(victim, { ...typed, ...soak, text: victim.name }, ctx.at(victim.id))
    else takeDamage(victim, { ...typed, amount, final: true }, ctx.at(victim.id))
  }
}

export function applyHealing(patients: Fighter[], ctx: Context): void {
  const amount = chooseAmount(say('healing.heals'), ctx)
  for (const patient of patients) bodyOf(patient).heal(patient, amount, ctx)
}

export function setCondition(holders: Fighter[], ctx: Context, catalogue: Catalogue): void {
  const areThings = holders.length > 0 && holders.every(isInanimate)
  const suits = ({ suitsVehicle = false }: ConditionEntry): boolean => suitsVehicle === areThings
  const conditions = keysOf(catalogue.conditions)
    .filter((id) => catalogue.conditions[id].pickable && suits(catalogue.conditions[id]))
    .map((value) => ({ value, text: say(`condition.${value}`) }))
  // Burning is a hazard, but a GM looks for it among the conditions.
  const options = [...conditions, { value: 'burning', text: say('hazard.burning') } as const]
  const id = ctx.one({ name: 'condition', text: '', initial: areThings ? 'burning' : 'stunned', options })
  if (id === 'burning') return holders.forEach((holder) => ignite(holder, ctx.at(holder.id)))
  const timerOf = chooseTimer(id === 'stunned' ? 'round' : id === 'bleeding' ? 'cure' : 'fight', ctx)
  for (const holder of holders) afflict(holder, { id, until: timerOf(holder) }, ctx.at(holder.id))
}

export function inflictInjury(victim: Fighter, ctx: Context): void {
  const options = keysOf(catalogueOf(victim).injuries).map((value) => ({
    value,
    text: say(`injury.${value}`),
  }))
  const id = ctx.one({ name: 'injury', text: '', initial: 'hand', options })
  const cause = ctx.words({ name: 'cause', text: say('injuries.cause'), initial: '' }) || undefined
  const value =
    id === 'fingers' ? ctx.number({ name: 'count', text: '', initial: 1, min: 1, max: 5 }) : undefined
  injure(victim, { id, how: 'lost', cause, value }, ctx)
}

export function drainCharacteristic(victim: Fighter, ctx: Context): void {
  const key = chooseCharacteristic('t', ctx)
  const amount = chooseAmount(say('ruling.damage'), ctx)
  drain(
    victim,
    key,
    amount,
    ctx.flag({ name: 'permanent', text: say('time.permanent'), initial: false }),
    ctx,
  )
}
