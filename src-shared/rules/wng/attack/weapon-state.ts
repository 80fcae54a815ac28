import { say, type Text } from '../../../locales/message'
import type { Context } from '../../fight/context'
import type { RuleKey } from '../../fight/step'
import type { Weapon } from '../creature'
import type { Fighter } from '../game'
import type { WeaponState } from '../state'
import { weaponName } from '../values'

export type WeaponTrouble = NonNullable<WeaponState['trouble']>

export function weaponState({ state }: Fighter, { id }: Weapon): WeaponState {
  return (state.weapons[id] ??= { thrown: 0 })
}

export function troubleWith({ state }: Fighter, { id }: Weapon): WeaponTrouble | undefined {
  return state.weapons[id]?.trouble
}

export function grenadesLeft({ state }: Fighter, { id, carried }: Weapon): number {
  return Math.max(0, carried - (state.weapons[id]?.thrown ?? 0))
}

export function sayTrouble(wielder: Fighter, weapon: Weapon, trouble: WeaponTrouble): Text {
  return say('weapon.trouble', {
    who: wielder.name,
    weapon: weaponName(weapon),
    trouble: say(`wng.trouble.${trouble}`),
  })
}

export function setTrouble(
  wielder: Fighter,
  weapon: Weapon,
  trouble: WeaponTrouble,
  rule: RuleKey,
  ctx: Context,
  dn?: number,
): void {
  // Only one trouble is stored. If a weapon is empty and has another trouble too, `unloaded` records that it is
  // empty.
  const state = weaponState(wielder, weapon)
  const troubles = [state.trouble, trouble]
  if (state.trouble && state.trouble !== trouble && troubles.includes('empty')) state.unloaded = true
  if (trouble === 'empty' && state.trouble) return
  Object.assign(state, { trouble, dn })
  ctx.aside(rule, sayTrouble(wielder, weapon, trouble), 'warning')
}

export function makeReady(wielder: Fighter, weapon: Weapon, ctx: Context): void {
  const state = weaponState(wielder, weapon)
  const { unloaded } = state
  Object.assign(state, { trouble: undefined, dn: undefined, unloaded: undefined })
  if (unloaded) return setTrouble(wielder, weapon, 'empty', 'wng.ammo', ctx)
  const what = say('weapon.ready', { weapon: weaponName(weapon) })
  ctx.report('wng.ammo', say('status.gains', { who: wielder.name, what }), 'good')
}
