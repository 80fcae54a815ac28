import { say, type Text } from '../../locales/message'
import type { Status } from '../../rules/abilities/ability'
import { sayAmount } from '../../rules/abilities/amount'
import { sayEffects } from '../../rules/abilities/describe'
import { formula, sayFormula } from '../../rules/dice/formula'
import { VOCABULARY } from '../../rules/wng/abilities/vocabulary'
import { CATALOGUE } from '../../rules/wng/catalogue'
import type { Weapon } from '../../rules/wng/creature'
import { canPlay } from '../../rules/wng/psychic/effects'
import { powerOf, type Power } from '../../rules/wng/psychic/library'
import { sayPotency } from '../../rules/wng/psychic/potency'

/** The parts of a power's profile that a weapon lacks. */
export function powerTerms({ dn, power }: Power): Text[] {
  const { dnFrom, reach, radius = 0, full, sustained } = power
  return [
    say('wng-psychic.dn', { from: dnFrom, n: dn }),
    ...(reach === 'target' ? [] : [say('wng-psychic.reach', { reach, metres: radius })]),
    ...(full ? [say('wng-psychic.full')] : []),
    ...(sustained ? [say('wng-psychic.sustained')] : []),
  ]
}

/** `played` only if nothing is left in words: a power with a text has it shown on its card. */
export function statusOfPower(weapon: Weapon): Status {
  const { damage, traits, notes, power } = powerOf(weapon)
  const doesSomething = damage !== null || traits.length > 0 || power.effects.length > 0
  const isWhole =
    canPlay(power.effects, VOCABULARY) && !JSON.stringify(power.effects).includes('"op":"prompt"')
  const isKnown = !notes && CATALOGUE.unknownTraits(weapon).length === 0
  return doesSomething && isWhole && isKnown ? 'played' : 'prompted'
}

export function sayPower(weapon: Weapon): Text {
  const bound = powerOf(weapon)
  const { damage, ed, power } = bound
  const { effects, strain, repeats, potency } = power
  const what = [
    ...(damage === null ? [] : [say('wng-panel.damage', { n: damage, ed: sayFormula(formula(ed)) })]),
    ...(effects.length > 0 && canPlay(effects, VOCABULARY) ? [sayEffects(effects, {}, VOCABULARY)] : []),
  ]
  const sentences = [
    ...(repeats ? [say('wng-psychic.repeats')] : []),
    ...(strain
      ? [say('wng-psychic.strain', { n: sayAmount(strain.shock, {}, VOCABULARY), per: strain.per })]
      : []),
    ...(potency.length > 0 ? [say('wng-psychic.potencies', { list: potency.map(sayPotency) })] : []),
    ...(statusOfPower(weapon) === 'played' ? [] : [say('wng-psychic.rest-by-hand')]),
  ]
  const opening = say('wng-psychic.does', { terms: powerTerms(bound), what: what.length > 0 ? what : 'none' })
  return sentences.reduce(
    (a, rule) => say('ability.sentences', { a, b: say('ability.sentence', { rule }) }),
    opening,
  )
}
