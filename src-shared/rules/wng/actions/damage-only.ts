import { LIMITS } from '../../../limits'
import { say } from '../../../locales/message'
import { withWeapon } from '../../fight/actions/definition'
import type { Context } from '../../fight/context'
import { landHits } from '../attack/hits'
import { prepare } from '../attack/prepare'
import { plainStrike } from '../attack/strike'
import { isGroup } from '../bodies/body'
import type { Weapon } from '../creature'
import type { Fighter } from '../game'
import { isUnarmed } from '../values'
import { armsOf } from '../vehicles/mounts'

/** A power's damage depends on its Potency, so it is left out. */
export function damagingWeapons(attacker: Fighter): Weapon[] {
  return armsOf(attacker).filter(
    (weapon) => weapon.kind !== 'power' && weapon.damage !== null && !isUnarmed(weapon),
  )
}

/** Rolls a weapon's damage with no test. It costs no action and no ammunition. */
export function rollDamageOnly(attacker: Fighter, ctx: Context, target?: Fighter): void {
  if (!target) return ctx.tell('wng.damage', say('ability.nobody'))
  withWeapon(damagingWeapons(attacker), ctx, (weapon) => {
    const ed = ctx.number({ name: 'shifts', text: say('wng.shift-ed'), initial: 0, min: 0, max: 20 })
    const critical = ctx.flag({ name: 'is-critical', text: say('damage-only.critical'), initial: false })
    const question = { name: 'members', text: say('wng.members-hit'), min: 1, max: LIMITS.magnitude }
    const members = [{ label: '', value: isGroup(target) ? ctx.number({ ...question, initial: 1 }) : 1 }]
    const strike = plainStrike(attacker, target, weapon)
    prepare(strike, ctx)
    ctx.heading(say('attack.title', { who: attacker.name, weapon: weapon.name, target: strike.target.name }))
    const result = {
      icons: 0,
      sixes: ed,
      needed: 0,
      passed: true,
      critical,
      complication: false,
      shifted: ed > 0,
      rules: strike.rules,
    }
    const hit = { victim: strike.target, needed: 0, members }
    landHits(strike, [hit], { result, shifts: { ed, glory: 0 }, critical }, ctx)
  })
}
