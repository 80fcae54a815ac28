import { say, signed, type Text } from '@shared/locales/message'
import { formula, sayFormula } from '@shared/rules/dice/formula'
import { isGun, isMelee, type Weapon } from '@shared/rules/d100/creature'
import { featureName } from '@shared/rules/d100/catalogue'
import { isFitted, roundName } from '@shared/rules/d100/gear/carried'
import { USUAL_CLIPS } from '@shared/rules/d100/gear/clips'
import { piecesOf } from '@shared/rules/d100/gear/fit'
import type { Ammunition } from '@shared/rules/d100/gear/schema'

export const DASH = '–'

/** The damage includes the Strength Bonus if the weapon adds it. */
export function damageText({ damage, type, addsStrength }: Weapon, strengthBonus: number): Text {
  if (damage === null) return DASH
  const dice = formula(damage)
  const total = { ...dice, bonus: dice.bonus + (addsStrength ? strengthBonus : 0) }
  return say('profile.damage', { dice: sayFormula(total), type: say(`letter.${type}`) })
}

export function rangeText({ class: kind, range }: Weapon): Text {
  return range === null || kind === 'melee' ? say(`class.${kind}`) : say('profile.metres', { n: range })
}

export function rateText(weapon: Weapon): Text {
  const { single, semi, full } = weapon.rate
  if (!isGun(weapon) && semi + full === 0) return DASH
  return say('profile.rate', {
    single: single ? say('profile.single') : DASH,
    semi: String(semi || DASH),
    full: String(full || DASH),
  })
}

export function reloadText({ reload }: Weapon): Text {
  if (!reload) return reload === 0 ? say('editor.free-reload') : DASH
  return reload % 2 === 0 ? say('profile.full', { n: reload / 2 }) : say('profile.half', { n: reload })
}

export function qualityNames({ qualities, specialist }: Weapon): Text[] {
  return [...qualities.map(featureName), ...(specialist ? [say('editor.specialist')] : [])]
}

/** The GM's own kind is in no reference, so its name comes with its figures. */
function sayRound({ kind, damage, penetration, qualities = [] }: Ammunition): Text {
  const figures = [
    ...(damage ? [say('gear.by', { what: say('column.damage'), by: signed(damage) })] : []),
    ...(penetration ? [say('gear.by', { what: say('column.penetration'), by: signed(penetration) })] : []),
    ...qualities.map(featureName),
  ]
  return figures.length > 0 ? say('status.gains', { who: roundName(kind), what: figures }) : roundName(kind)
}

/** Its grade and upgrades, then each kind of round with its spare clips. The first kind is loaded. */
export function gearNames(weapon: Weapon): Text[] {
  const rounds = isMelee(weapon) ? [] : (weapon.ammunitionTypes ?? [])
  return [
    ...piecesOf(weapon, []).map(({ name }) => name),
    ...rounds.map((round, index) =>
      say('gear.stock', {
        what: sayRound(round),
        n: round.clips ?? USUAL_CLIPS,
        loaded: String(index === 0 && rounds.length > 1),
      }),
    ),
  ]
}

export function weaponProfile(weapon: Weapon, strengthBonus: number): Text {
  const penetration = say('profile.penetration', { n: sayFormula(formula(weapon.penetration)) })
  const harm = weapon.damage === null ? [] : [damageText(weapon, strengthBonus), penetration]
  const pieces = isFitted(weapon) ? weapon.fitted.pieces : []
  const names = (isRound: boolean): Text[] =>
    pieces.filter(({ rule }) => isRound === (rule === 'd100.ammunition-types')).map(({ name }) => name)
  // The round comes first, since it changes in a fight and the line may be cut short.
  const parts = [
    ...names(true),
    rangeText(weapon),
    rateText(weapon),
    ...harm,
    ...qualityNames(weapon),
    ...names(false),
  ].filter((part) => part !== DASH)
  return parts.reduce((first, rest) => say('profile.parts', { first, rest }))
}
