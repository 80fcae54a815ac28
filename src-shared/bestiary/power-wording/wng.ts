import { say, type Text } from '../../locales/message'
import { sayAmount } from '../../rules/abilities/amount'
import { sayEffects } from '../../rules/abilities/describe'
import { formula, sayFormula } from '../../rules/dice/formula'
import { VOCABULARY } from '../../rules/wng/abilities/vocabulary'
import type { Weapon } from '../../rules/wng/creature'
import { canPlay } from '../../rules/wng/psychic/effects'
import { powerOf, type Power } from '../../rules/wng/psychic/library'
import { sayPotency } from '../../rules/wng/psychic/potency'
import { statusOfPower } from '../../rules/wng/psychic/status'
import { wng } from '../../rules/wng/rule-set'

/** The parts of a power's profile that a weapon lacks. */
export function powerTerms({ dn, range, power }: Power): Text[] {
  const { dnFrom, reach, radius = 0, full, sustained } = power
  return [
    say('wng-psychic.dn', { from: dnFrom, n: dn }),
    ...(range ? [say('profile.metres', { n: range[2] })] : []),
    ...(reach === 'target' ? [] : [say('wng-psychic.reach', { reach, metres: radius })]),
    ...(full ? [say('wng-psychic.full')] : []),
    ...(sustained ? [say('wng-psychic.sustained')] : []),
  ]
}

function sayEffectsOf({ power: { effects } }: Power): Text[] {
  return effects.length > 0 && canPlay(effects, VOCABULARY) ? [sayEffects(effects, {}, VOCABULARY)] : []
}

function sayFurther({ power: { strain, repeats, potency } }: Power): Text[] {
  return [
    ...(repeats ? [say('wng-psychic.repeats')] : []),
    ...(strain
      ? [say('wng-psychic.strain', { n: sayAmount(strain.shock, {}, VOCABULARY), per: strain.per })]
      : []),
    ...(potency.length > 0 ? [say('wng-psychic.potencies', { list: potency.map(sayPotency) })] : []),
  ]
}

function followedBy(opening: Text, sentences: Text[]): Text {
  return sentences.reduce(
    (a, rule) => say('ability.sentences', { a, b: say('ability.sentence', { rule }) }),
    opening,
  )
}

export function sayPower(weapon: Weapon): Text {
  const bound = powerOf(weapon)
  const { damage, ed } = bound
  const what = [
    ...(damage === null ? [] : [say('wng-panel.damage', { n: damage, ed: sayFormula(formula(ed)) })]),
    ...sayEffectsOf(bound),
  ]
  const opening = say('wng-psychic.does', { terms: powerTerms(bound), what: what.length > 0 ? what : 'none' })
  return followedBy(opening, [...sayFurther(bound), ...sayByHand(weapon)])
}

function sayByHand(weapon: Weapon): Text[] {
  return statusOfPower(weapon, wng) === 'played' ? [] : [say('wng-psychic.rest-by-hand')]
}

/** Only what the power's profile does not give. On paper, everything is done by hand. */
export function sayBeyondProfile(weapon: Weapon, onPaper: boolean): Text {
  const bound = powerOf(weapon)
  const effects = sayEffectsOf(bound).map((what) => say('status.gains', { who: say('tracker.target'), what }))
  return followedBy('', [...effects, ...sayFurther(bound), ...(onPaper ? [] : sayByHand(weapon))])
}
