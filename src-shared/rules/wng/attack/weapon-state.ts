import { say, type Text } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { fighterById } from '../../fight/fighter'
import type { RuleKey } from '../../fight/step'
import type { CureTest } from '../condition'
import type { Weapon } from '../creature'
import type { Fighter } from '../game'
import type { WeaponState } from '../state'
import { weaponName } from '../values'

export type WeaponTrouble = NonNullable<WeaponState['trouble']>

/** A weapon in someone's hands. `mount` holds the ids of the vehicle that it belongs to, and of the weapon there. */
export type Wielded = Weapon & { mount?: { vehicle: string; weapon: string } }

/** The fighter whose state holds the weapon's ammunition and jams: the vehicle if it is mounted, else the wielder. */
export function keeperOf(wielder: Fighter, { mount }: Wielded): Fighter {
  return mount ? fighterById(wielder.situation, mount.vehicle) : wielder
}

/** Undefined until something has happened to the weapon. */
export function savedStateOf(wielder: Fighter, weapon: Wielded): WeaponState | undefined {
  return keeperOf(wielder, weapon).state.weapons[weapon.mount?.weapon ?? weapon.id]
}

export function weaponState(wielder: Fighter, weapon: Wielded): WeaponState {
  const { weapons } = keeperOf(wielder, weapon).state
  return (weapons[weapon.mount?.weapon ?? weapon.id] ??= { thrown: 0 })
}

export function troubleWith(wielder: Fighter, weapon: Weapon): WeaponTrouble | undefined {
  return savedStateOf(wielder, weapon)?.trouble
}

export function grenadesLeft(wielder: Fighter, weapon: Weapon): number {
  return Math.max(0, weapon.carried - (savedStateOf(wielder, weapon)?.thrown ?? 0))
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

/** What it takes to put a weapon right after a complication. */
export function mendingOf(trouble: WeaponTrouble | undefined): Pick<CureTest, 'tested' | 'cost'> {
  return trouble === 'disabled'
    ? { tested: 'tech', cost: ['combat'] }
    : { tested: 'strength', cost: ['simple'] }
}

export function makeReady(wielder: Fighter, weapon: Weapon, ctx: Context): void {
  const state = weaponState(wielder, weapon)
  const { unloaded } = state
  Object.assign(state, { trouble: undefined, dn: undefined, unloaded: undefined })
  if (unloaded) return setTrouble(wielder, weapon, 'empty', 'wng.ammo', ctx)
  const what = say('weapon.ready', { weapon: weaponName(weapon) })
  ctx.report('wng.ammo', say('status.gains', { who: wielder.name, what }), 'good')
}
