import { say } from '../../../locales/message'
import { activate } from '../../abilities/activate'
import type { Context } from '../../fight/context'
import { askToLeaveCover } from '../../space/cover'
import { LEAST_CHARGE } from '../../space/figures'
import { engage } from '../actions/engage'
import { chargeMetres, tellSpeed, warnIfBarred } from '../actions/speed'
import { makeNoise } from '../actions/stealth'
import { traitOf, type Weapon } from '../creature'
import type { Fighter } from '../game'
import { weaponName } from '../values'
import { declareFree } from './declare'
import { resolveStrike } from './resolve-strike'
import { plainStrike, type Strike } from './strike'

const SILENT_NOISE = 2

/** An attack within another action: a Reflexive one, or one that an ability gives. */
export function attackFreely(
  attacker: Fighter,
  target: Fighter,
  weapon: Weapon,
  how: Pick<Strike, 'way' | 'dice' | 'dn'>,
  ctx: Context,
): void {
  ctx.tell(
    'wng.attack',
    say('attack.title', { who: attacker.name, weapon: weaponName(weapon), target: target.name }),
  )
  const strike = { ...plainStrike(attacker, target, weapon), ...how }
  declareFree(strike, ctx)
  if (how.way === 'charge') tellCharge(attacker, ctx)
  if (weapon.kind === 'melee') engage(attacker, [target, ...strike.more], ctx)
  resolveStrike(strike, ctx)
  makeNoise(attacker, noiseOf(weapon), ctx)
}

export function noiseOf(weapon: Weapon): number {
  return traitOf(weapon, 'silent') ? SILENT_NOISE : weapon.noise
}

export function tellCharge(attacker: Fighter, ctx: Context): void {
  // The rules do not call a Charge a Run, so only what forbids walking forbids it.
  warnIfBarred(attacker, 'walk', ctx)
  askToLeaveCover(attacker, true, ctx)
  activate('move', { self: attacker }, ctx.at('moving'))
  tellSpeed(attacker, true, ctx)
  ctx.tell('wng.charge', say('wng.charges', { least: LEAST_CHARGE, most: chargeMetres(attacker) }))
}
