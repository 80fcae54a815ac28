import { say } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { engagedWith } from '../../space/engagement'
import { LEAST_CHARGE } from '../../space/figures'
import { mapOf } from '../../space/map-rules'
import { movement } from '../characteristics'
import { isGun, type Weapon } from '../creature'
import { halvesLeft } from '../economy'
import type { Fighter } from '../game'
import { isMounted } from '../vehicles/guns'

// What a map tells an attack about getting into melee, and being in it.

/** Whether a Charge would reach a target that the weapon does not. */
export function needsCharge(attacker: Fighter, target: Fighter, weapon: Weapon): boolean {
  const map = mapOf(attacker)
  if (!map || map.areAdjacent(attacker, target) || halvesLeft(attacker) < 2) return false
  const metres = map.metres(attacker, target) ?? 0
  return metres > Math.max(LEAST_CHARGE, weapon.range ?? 0) && metres <= movement(attacker).charge
}

export function warnIfEngaged(attacker: Fighter, weapon: Weapon, ctx: Context): void {
  if (ctx.isSilent || !isGun(weapon) || weapon.class === 'pistol' || isMounted(weapon)) return
  if (engagedWith(attacker).length > 0)
    ctx.warn('map.adjacent', say('warn.pistols-only', { who: attacker.name }))
}
