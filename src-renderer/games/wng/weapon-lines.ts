import { say, type Text } from '@shared/locales/message'
import { grenadesLeft, keeperOf, troubleWith, type Wielded } from '@shared/rules/wng/attack/weapon-state'
import type { Fighter } from '@shared/rules/wng/game'
import { strengthOf, weaponName } from '@shared/rules/wng/values'
import { ammoFor, armsOf, hasFired, mountsOf, outageOf } from '@shared/rules/wng/vehicles/mounts'
import { weaponProfile } from './weapon-text'

export function weaponLines(
  fighter: Fighter,
): { id: string; name: Text; profile: Text; note?: Text; text: string }[] {
  return (fighter.state.vehicle ? mountsOf(fighter) : armsOf(fighter)).map((weapon) => ({
    id: weapon.id,
    name: weaponName(weapon),
    profile: profileOf(fighter, weapon),
    note: noteOn(fighter, weapon),
    // A power's card prompts its text.
    text: weapon.kind === 'power' ? '' : weapon.notes,
  }))
}

/** A mounted weapon is told from the fighter's own by its vehicle's name. */
function profileOf(fighter: Fighter, weapon: Wielded): Text {
  const rest = weaponProfile(weapon, strengthOf(fighter))
  return weapon.mount ? say('profile.parts', { first: keeperOf(fighter, weapon).name, rest }) : rest
}

/** What keeps a weapon from firing, or else what it has left. */
function noteOn(fighter: Fighter, weapon: Wielded): Text | undefined {
  const [outage, trouble] = [outageOf(fighter, weapon), troubleWith(fighter, weapon)]
  if (outage)
    return say(`wng.condition.${outage.id === 'ruined' || outage.id === 'fault' ? outage.id : 'powerless'}`)
  if (trouble) return say(`wng.trouble.${trouble}`)
  if (hasFired(fighter, weapon)) return say('wng-vehicle.used')
  if (weapon.kind === 'grenade') return `×${grenadesLeft(fighter, weapon)}`
  return weapon.kind === 'ranged' ? say('wng-panel.ammo', { n: ammoFor(fighter, weapon) }) : undefined
}
