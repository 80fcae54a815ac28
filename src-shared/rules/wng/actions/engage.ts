import { activate } from '../../abilities/activate'
import type { Context } from '../../fight/context'
import { isEngagedWith, setEngaged } from '../../space/engagement'
import { isAlive } from '../bodies/body'
import type { Fighter } from '../game'

/** A vehicle pins nobody down in melee, and neither do those aboard. */
export function canEngage(fighter: Fighter): boolean {
  return isAlive(fighter) && !fighter.combatant?.aboard
}

/** Brings `mover` into melee with `foes`. Where that is new, it is a moment for the abilities of both. */
export function engage(mover: Fighter, foes: Fighter[], ctx: Context): void {
  for (const foe of canEngage(mover) ? foes.filter(canEngage) : []) {
    const isNew = !isEngagedWith(mover, foe)
    setEngaged(mover, foe, true)
    if (!isNew) continue
    activate('engages', { self: mover, other: foe }, ctx.at('engages', foe.id))
    activate('engages', { self: foe, other: mover }, ctx.at('engaged', foe.id))
  }
}
