import { say, type IdsOf, type Text } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { isPartys } from '../../fight/fighter'
import type { RuleKey } from '../../fight/step'
import { addCondition, findCondition, removeCondition, untilRoundEnds } from '../../fight/timer'
import { addedTo } from '../abilities/attack/hooks'
import { isGroup } from '../bodies/body'
import type { Weapon } from '../creature'
import type { Fighter } from '../game'
import { asWielded, heldAs, knownStateOf, lastingTrouble } from '../gear/carried'
import { weaponName } from '../melee/unarmed'
import type { Condition, WeaponState } from '../state'
import { keeperOf, listedId } from '../vehicles/guns'
import { fireMounted } from '../vehicles/riding'
import { qualitiesOf } from './quality'
import type { Strike } from './strike'

export function troubleWith(wielder: Fighter, weapon: Weapon): WeaponState['trouble'] | 'recharging' {
  return lastingTrouble(wielder, weapon) ?? (rechargeOf(wielder, weapon) && 'recharging')
}

/** The weapon is not jammed, dropped or destroyed. It may be recharging. */
export function isIntact(wielder: Fighter, weapon: Weapon): boolean {
  return lastingTrouble(wielder, weapon) === undefined
}

export function isReady(wielder: Fighter, weapon: Weapon): boolean {
  return troubleWith(wielder, weapon) === undefined
}

export function sayTrouble(wielder: Fighter, weapon: Weapon, trouble: IdsOf<'trouble'>): Text {
  return say('weapon.trouble', {
    who: wielder.name,
    weapon: weaponName(weapon),
    trouble: say(`trouble.${trouble}`),
  })
}

export function setTrouble(
  wielder: Fighter,
  weapon: Weapon,
  trouble: NonNullable<WeaponState['trouble']>,
  rule: RuleKey,
  ctx: Context,
): void {
  stateOf(wielder, weapon).trouble = trouble
  ctx.report(rule, sayTrouble(wielder, weapon, trouble))
}

export function clearTrouble(wielder: Fighter, weapon: Weapon): void {
  delete stateOf(wielder, weapon).trouble
}

/** Null if this wielder's or this weapon's ammunition is not tracked. */
export function roundsLeft(wielder: Fighter, weapon: Weapon): number | null {
  const { ammunition } = wielder.situation.options
  const keeper = keeperOf(wielder, weapon)
  const counted = !isGroup(keeper) && (ammunition === 'all' || (ammunition === 'players' && isPartys(keeper)))
  const clip = counted && asWielded(wielder, weapon).clip
  if (!clip) return null
  return Math.max(0, clip - (knownStateOf(wielder, weapon)?.fired ?? 0))
}

/** Takes a strike's rounds from the clip, and returns how many shots they make. */
export function spendRounds(strike: Strike, ctx: Context): number {
  const { attacker, weapon, mode } = strike
  fireMounted(strike, ctx)
  const qualities = qualitiesOf(attacker, weapon)
  if (qualities.some(({ effects }) => effects.recharges?.(strike))) recharge(attacker, weapon)
  const shots =
    mode === 'semi' || mode === 'full' ? Math.max(1, weapon.rate[mode] + addedTo('rate', strike, ctx)) : 1
  const left = roundsLeft(attacker, weapon)
  if (left === null) return shots

  const perShot = qualities.reduce((n, { effects, x }) => n * (effects.ammunition?.(strike, x) ?? 1), 1)
  stateOf(attacker, weapon).fired += Math.min(left, shots * perShot)
  if (left >= shots * perShot) return shots
  ctx.warn('d100.jam', say('weapon.low', { weapon: weapon.name, left }))
  // If the GM fires an empty weapon anyway, it fires all its shots.
  return Math.ceil(left / perShot) || shots
}

function rechargeOf(wielder: Fighter, weapon: Weapon): Condition | undefined {
  const id = listedId(weapon)
  return findCondition(keeperOf(wielder, weapon), (each) => each.id === 'recharging' && each.weapon === id)
}

function recharge(wielder: Fighter, weapon: Weapon): void {
  const [keeper, earlier] = [keeperOf(wielder, weapon), rechargeOf(wielder, weapon)]
  if (earlier) removeCondition(keeper, earlier)
  const until = untilRoundEnds(wielder, 1)
  addCondition(keeper, { id: 'recharging', weapon: listedId(weapon), cause: weapon.name, until })
}

export function stateOf(wielder: Fighter, weapon: Weapon): WeaponState {
  return (keeperOf(wielder, weapon).state.weapons[heldAs(weapon)] ??= { fired: 0 })
}
