import { say, signed, type Text } from '@shared/locales/message'
import { formula, sayFormula } from '@shared/rules/dice/formula'
import { traitName } from '@shared/rules/wng/catalogue'
import type { Weapon } from '@shared/rules/wng/creature'
import { powerTerms } from '@shared/bestiary/power-wording/wng'
import { powerOf } from '@shared/rules/wng/psychic/library'

/** The damage includes Strength if the weapon adds it. */
export function weaponProfile(weapon: Weapon, strength: number): Text {
  const power = weapon.kind === 'power' ? powerOf(weapon) : undefined
  const { kind, damage, addsStrength, ed, ap, range, salvo, traits } = power ?? weapon
  const parts = [
    ...(power ? powerTerms(power) : []),
    damage !== null &&
      say('wng-panel.damage', { n: damage + (addsStrength ? strength : 0), ed: sayFormula(formula(ed)) }),
    ap < 0 && say('wng-panel.ap', { n: signed(ap) }),
    range && kind !== 'melee' && !power
      ? say('profile.metres', { n: range[0] === 0 ? range[2] : range.join('/') })
      : say(`wng-kind.${kind}`),
    kind === 'ranged' && salvo !== null && say('wng-panel.salvo', { n: salvo }),
    ...traits.map(traitName),
    weapon.twin === true && say('wng-vehicle.twin'),
    weapon.port === true && say('wng-vehicle.port'),
  ]
  return parts.filter((part) => part !== false).reduce((first, rest) => say('profile.parts', { first, rest }))
}
