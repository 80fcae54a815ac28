import { describe, expect, test } from 'vitest'
import { LANGUAGES } from '@shared/locales/languages'
import { translate } from '@shared/locales/translate'
import { sayAmount } from '@shared/rules/abilities/amount'
import { faultInRules } from '@shared/rules/abilities/check'
import { LIBRARY } from '@shared/rules/d100/abilities/library'
import { readAmount } from './amount-text'
import { effectChoices, factChoices, firstEffect, newEffect, rulePlace, quantityChoices } from './choices'
import { slotsOf } from './params'
import { isUnderstood, libraryScope } from '../reading'

const valuesOf = (choices) => choices.map(({ value }) => value)
const d100 = libraryScope('d100')

describe.each(['d100', 'wng'])('in %s', (system) => {
  const scope = libraryScope(system)
  const { words } = scope
  const places = Object.keys(words.triggers).map((on) => rulePlace(on, scope))

  test('every trigger starts with a rule that can be played', () => {
    const faulty = places.filter((place) => faultInRules([{ on: place.on, do: [firstEffect(place)] }], scope))
    expect(faulty.map(({ on }) => on)).toEqual([])
  })

  test('every fact and effect is offered at some trigger', () => {
    const offered = (choicesAt) => new Set(places.flatMap((place) => valuesOf(choicesAt(place))))
    expect(offered(factChoices)).toEqual(new Set(Object.keys(words.facts)))
    expect(offered(effectChoices)).toEqual(new Set(Object.keys(words.effects)))
  })

  test.each(LANGUAGES)('no two fields of an effect have one name in %s', (language) => {
    const clashing = Object.keys(words.effects).flatMap((op) => {
      const slots = slotsOf({ op }, places[0])
      const labels = slots.map(({ label }) => translate(language, label))
      return slots
        .filter((_, index) => labels.indexOf(labels[index]) < index)
        .map(({ name }) => `${op}.${name}`)
    })
    expect(clashing).toEqual([])
  })

  test.each(LANGUAGES)('every quantity is read back as it is shown in %s', (language) => {
    const inLanguage = (text) => translate(language, text)
    const amounts = ['rating', ...Object.keys(words.quantities)].flatMap((id) => [id, `1d5+1-2*${id}/3`])
    const shown = (amount) => inLanguage(sayAmount(amount, {}, words, true))
    expect(amounts.map((amount) => readAmount(shown(amount), words, inLanguage))).toEqual(amounts)
  })
})

test('only what fits the trigger is offered, the common choices first', () => {
  const [attack, always] = [rulePlace('attack', d100), rulePlace('always', d100)]
  expect(valuesOf(factChoices(attack)).slice(0, 2)).toEqual(['melee', 'ranged'])
  expect(valuesOf(factChoices(always))).not.toContain('ranged')
  expect(valuesOf(effectChoices(always))).not.toContain('heal')
  expect(valuesOf(effectChoices(always, 'heal'))).toContain('heal')
  expect(newEffect('modify', attack)).toEqual({ op: 'modify', by: 1, what: 'damage' })
  expect(valuesOf(quantityChoices({ ...attack, ability: {} }))).not.toContain('rating')
})

test('every built-in rule can be edited', () => {
  const locked = Object.entries(LIBRARY).filter(
    ([, { rules }]) => !rules.every((rule) => isUnderstood(rule, d100)),
  )
  expect(locked.map(([key]) => key)).toEqual([])
})

test.each([
  ['en', '+2', 2],
  ['en', '−10', -10],
  ['en', 'D5 + 1', '1d5+1'],
  ['en', 'wsb ÷ 2', 'wsb/2'],
  ['en', '2 x psy rating', '2*pr'],
  ['ru', '1к10 + 2 х рейтинг', '1d10+2*rating'],
  ['en', 'lots', undefined],
  ['en', '{0}', undefined],
  ['en', '', undefined],
])('in %s the amount “%s” is %s', (language, typed, amount) => {
  expect(readAmount(typed, d100.words, (text) => translate(language, text))).toBe(amount)
})
