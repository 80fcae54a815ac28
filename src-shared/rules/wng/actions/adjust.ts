import { say } from '../../../locales/message'
import { ByHand } from '../../fight/actions/by-hand'
import type { Context } from '../../fight/context'
import { cureAll } from '../afflict'
import { grenadesLeft, weaponState } from '../attack/weapon-state'
import { bodyOf } from '../bodies/body'
import type { Fighter } from '../game'
import { valueOf } from '../values'

/** Any value set by hand. Each one that changes is logged. */
export function adjust(subject: Fighter, ctx: Context): void {
  const { state, creature } = subject
  const hand = new ByHand(subject, ctx)
  hand.identity()
  bodyOf(subject).adjustGauge(subject, hand)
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
