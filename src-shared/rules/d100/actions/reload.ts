import { say } from '../../../locales/message'
import { withWeapon } from '../../fight/actions/definition'
import type { Context } from '../../fight/context'
import { isRunning } from '../../fight/scene'
import { forTurns } from '../../fight/timer'
import { countsClips, refill, roundsLeft, setSpareClips, spareClips } from '../attack/weapon-state'
import { conditionOn, invokes } from '../conditions/active'
import { afflict, drop } from '../conditions/afflict'
import type { Weapon } from '../creature'
import { spend } from '../economy'
import type { Fighter } from '../game'

/** The weapons that are not full. One that it has begun to reload comes first. */
export function partlyFired(actor: Fighter): Weapon[] {
  const begun = conditionOn(actor, 'reloading')?.weapon
  return actor.creature.weapons
    .filter((weapon) => (roundsLeft(actor, weapon) ?? Infinity) < (weapon.clip ?? 0))
    .sort((a, b) => Number(b.id === begun) - Number(a.id === begun))
}

export function reload(actor: Fighter, ctx: Context): void {
  withWeapon(partlyFired(actor), ctx, (weapon) => {
    const printed = weapon.reload ?? 2
    const halves = invokes(actor, 'quick-reload', ctx) ? Math.floor(printed / 2) : printed
    const begun = conditionOn(actor, 'reloading')
    const turns = (begun?.weapon === weapon.id && begun.value) || Math.ceil(halves / 2)
    drop(actor, 'reloading')
    spend(actor, 'reload', Math.min(halves, 2), ctx)
    const clips = countsClips(actor, weapon) ? spareClips(actor, weapon) : undefined
    if (clips === 0) ctx.warn('d100.clips', say('reload.no-clips', { weapon: weapon.name }))

    if (turns > 1 && isRunning(actor.situation)) {
      // It lapses unless the next turn renews it.
      const progress = { weapon: weapon.id, cause: weapon.name, value: turns - 1, until: forTurns(actor, 1) }
      return afflict(actor, { id: 'reloading', ...progress }, ctx)
    }
    refill(actor, weapon)
    ctx.report('d100.jam', say('weapon.reloaded', { weapon: weapon.name, rounds: weapon.clip ?? 0 }), 'plain')
    if (!clips) return
    setSpareClips(actor, weapon, clips - 1)
    ctx.aside('d100.clips', say('reload.clips-left', { n: clips - 1 }))
  })
}
