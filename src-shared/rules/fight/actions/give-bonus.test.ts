import { expect, it } from 'vitest'
import { translate } from '../../../locales/translate'
import { Bench } from '../../d100/testing/bench'
import { Bench as WngBench } from '../../wng/testing/bench'

const GUN = { class: 'basic', damage: '1d10', range: 100, rate: { single: true } }
const KNIFE = { class: 'melee', damage: '1d5' }
const SMOKE = { text: 'Smoke', by: -20, on: 'attack', only: 'ranged', length: 2 }

const duel = () => new Bench({ a: { bs: 40, ws: 40, weapons: [GUN, KNIFE] }, b: { side: 'party' } })
const give = (bench, who, given) => bench.play({ type: 'bonus', who: bench.idOf(who) }, given)
const termsOf = ({ steps }) =>
  steps.flatMap(({ terms = [] }) => terms).map(({ label, value }) => `${translate('en', label)} ${value}`)

it('a penalty goes on several, and is a labelled term on only the attacks that it names', () => {
  const bench = duel()
  give(bench, 'a', { who: ['a-1', 'b-1'], ...SMOKE })
  expect(bench.tags('b')).toEqual(['Smoke · 2 rounds'])
  expect(termsOf(bench.attack('a', 'b', { test: 90 }))).toContain('Smoke -20')
  expect(termsOf(bench.attack('a', 'b', { test: 90 }, 'w2'))).not.toContain('Smoke -20')
})

it('a bonus with a name is saved with its duration, until it is forgotten', () => {
  const bench = duel()
  give(bench, 'a', SMOKE)
  give(bench, 'b', { saved: 'Smoke' })
  expect(bench.tags('b')).toEqual(['Smoke · 2 rounds'])
  give(bench, 'b', { saved: 'Smoke', forget: true })
  expect(give(bench, 'b').asked('saved')).toEqual([])
  expect(bench.tags('b')).toEqual(['Smoke · 2 rounds'])
})

it('a bonus with no name is not saved, and its tag ends it', () => {
  const bench = duel()
  give(bench, 'b', { by: 10, span: 'fight' })
  expect([bench.tags('b'), bench.scene.world.bonuses]).toEqual([['Bonus +10'], undefined])
  bench.play(bench.rules.tags(bench.fighter('b'))[0].action)
  expect(bench.tags('b')).toEqual([])
})

it('in Wrath & Glory it can change Defence', () => {
  const bench = new WngBench({ a: { weapons: [{ kind: 'melee' }] }, b: { player: true, defence: 2 } })
  give(bench, 'b', { text: 'Warded', by: 2, what: 'defence' })
  expect(bench.attack('a', 'b').needs[0]).toBe(4)
})

it('its tag is not coloured as harm, in either game', () => {
  for (const bench of [duel(), new WngBench({ a: {}, b: { player: true } })]) {
    give(bench, 'b', { by: 1 })
    expect(bench.rules.tags(bench.fighter('b')).map(({ tone }) => tone)).toEqual(['warning'])
  }
})

it('what a GM changes most is listed first', () => {
  const { options } = give(duel(), 'a').steps.find(({ id }) => id === 'change/what').control
  expect(options.slice(0, 3).map(({ value }) => value)).toEqual(['damage', 'test', 'penetration'])
})
