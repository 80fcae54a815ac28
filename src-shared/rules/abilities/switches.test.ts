import { expect, it } from 'vitest'
import { translate } from '../../locales/translate'
import { Bench } from '../d100/testing/bench'
import { resolve } from '../resolve'
import { abilityOffers } from './buttons'

const RULES = [
  { on: 'always', do: [{ op: 'weapon', class: 'melee', damage: '1d10', type: 'rending' }] },
  { on: 'action', do: [{ op: 'attack', with: 'melee' }] },
  { on: 'attack', do: [{ op: 'modify', what: 'test', by: 10 }] },
]

it.each([
  ['weapon', (bench, a, b) => bench.rules.attacks(a, b)[0]],
  ['button', (_bench, a, b) => abilityOffers(a, b, 'action')[0].action],
])('switching an ability off takes its terms from a card that its own %s opened', (_what, actionOf) => {
  const bench = new Bench({ a: { ws: 40, talents: [{ name: 'Claws', rules: RULES }] }, b: { side: 'party' } })
  const action = actionOf(bench, bench.fighter('a'), bench.fighter('b'))
  const answers = { 'off/a-1/claws': { choice: true } }
  const { steps } = resolve(bench.scene, action, { options: bench.options, seed: '', answers })
  expect(bench.preview(action).needs[0] - steps.find(({ kind }) => kind === 'need').total).toBe(10)
  expect(translate('en', steps.at(-1).text)).toBe('Switched off: Claws (a)')
})
