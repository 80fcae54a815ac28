import { expect, it } from 'vitest'
import { say } from '@shared/locales/message'
import { translate } from '@shared/locales/translate'
import { resultOf } from './result'

const TITLE = { kind: 'heading', text: say('attack.title', { who: 'Seer', weapon: 'Bolt', target: 'Eel' }) }
const told = (tone, text) => ({ kind: 'outcome', notable: true, tone, text })
const gains = (tone, who, what) => told(tone, say('status.gains', { who, what }))
const SAVED = told('plain', say('field.blocked', { who: 'Eel' }))
const FAILS = told('plain', say('psy.fails', { name: 'Bolt' }))
const words = (text) => translate('en', text)

it.each([
  [[SAVED], ['Eel is saved by the field', 'Seer: Tired']],
  [
    [SAVED, gains('warning', 'Eel', 'Overloaded')],
    ['Eel is saved by the field', 'Eel: Overloaded', 'Seer: Tired'],
  ],
  [
    [gains('result', 'Seer', 'Burnt'), SAVED, gains('result', 'Eel', 'Hurt')],
    ['Eel: Hurt', 'Seer: Burnt', 'Tired'],
  ],
  [
    [SAVED, gains('result', 'Ada', 'Hurt')],
    ['Ada: Hurt', 'Eel is saved by the field', 'Seer: Tired'],
  ],
  [
    [SAVED, gains('result', 'Seer', 'Hurt')],
    ['Seer: Hurt', 'Eel is saved by the field', 'Seer: Tired'],
  ],
  [[FAILS], [words(FAILS.text), 'Seer: Tired']],
  [[], ['Seer: Tired']],
])('what became of the target heads the result, before what it cost the attacker (%#)', (steps, parts) => {
  const result = resultOf([TITLE, gains('harm', 'Seer', 'Tired'), ...steps], words)
  expect(result.map((part) => part.words)).toEqual(parts)
})

it('a wreck heads the result, before the deaths aboard it', () => {
  const wreck = told('result', say('wng-vehicle.destroyed', { who: 'Cart' }))
  const [first] = resultOf([wreck, told('harm', say('damage.dies', { who: 'Eel' }))], words)
  expect(first.words).toBe('Cart is destroyed')
})

it('d100.cohesion: three losses are one in the result', () => {
  const losses = [4, 3, 2].map((from) => told('harm', say('squad.pool-moves', { from, to: from - 1 })))
  expect(resultOf(losses, words).map((part) => part.words)).toEqual(['Cohesion 4 → 1'])
})
