import { LIMITS } from '../../../limits'
import { say } from '../../../locales/message'
import { ByHand } from '../../fight/actions/by-hand'
import type { Context } from '../../fight/context'
import { cureAll } from '../afflict'
import { grenadesLeft, weaponState } from '../attack/weapon-state'
import type { Fighter } from '../game'
import { valueOf } from '../values'

/** Any value set by hand. Each one that changes is logged. */
export function adjust(subject: Fighter, ctx: Context): void {
  const { state, creature } = subject
  const hand = new ByHand(subject, ctx)
  hand.identity()
  if (state.mob) {
    state.mob.size = hand.number('gauge', say('wng.members'), state.mob.size, LIMITS.magnitude)
    state.mob.start = Math.max(state.mob.start, state.mob.size)
  } else {
    const max = valueOf(subject, 'wounds')
    const left = hand.number('gauge', say('stat.wounds'), Math.max(0, max - state.wounds), max)
    if (left > 0 || state.wounds < max) state.wounds = max - left
    if (valueOf(subject, 'shock') !== null)
      state.shock = hand.number('shock', say('wng.shock'), state.shock, 999)
    state.dead = hand.flag('dead', say('mark.dead'), state.dead)
  }
  if (subject.player) state.wrath = hand.number('wrath', say('wng.pool.wrath'), state.wrath, 99)
  state.ammo = hand.number('ammo', say('wng.ammo'), state.ammo, 99)
  for (const weapon of creature.weapons.filter(({ kind }) => kind === 'grenade')) {
    const left = hand.number(
      `grenades-${weapon.id}`,
      weapon.name,
      grenadesLeft(subject, weapon),
      weapon.carried,
    )
    if (left !== grenadesLeft(subject, weapon)) weaponState(subject, weapon).thrown = weapon.carried - left
  }
  hand.report()
  if (state.wounds <= valueOf(subject, 'wounds')) cureAll(subject, 'dying', ctx)
}
