import { expect, it } from 'vitest'
import { Bench } from '@shared/rules/d100/testing/bench'
import { actorAbilities, targetAbilities } from './relevance'

const talents = [
  ['Thick Hide', 'damaged'],
  ['Sure Feet', 'test'],
  ['Knits', 'turn-start'],
  ['Howl', 'any-time'],
].map(([name, on]) => ({ name, text: name, rules: [{ on, do: [{ op: 'prompt' }] }] }))

const namesIn = (list) => list(new Bench({ a: { talents } }).fighter('a')).map(({ name }) => name)

it('whoever acts has its buttons first, then what its turn sets off, and its defences last', () => {
  expect(namesIn(actorAbilities)).toEqual(['Howl', 'Knits', 'Sure Feet', 'Thick Hide'])
})

it('a target has its defences before its buttons', () => {
  expect(namesIn(targetAbilities)).toEqual(['Thick Hide', 'Howl'])
})

it('a timed bonus has a line only if its ability has none', () => {
  const fighter = new Bench({ a: { talents } }).fighter('a')
  const conditions = ['Howl', 'Blessing'].map((name) => ({
    id: 'bonus',
    bonus: { name, rules: talents[1].rules },
  }))
  const names = actorAbilities({ ...fighter, state: { ...fighter.state, conditions } }).map(
    ({ name }) => name,
  )
  expect(names.toSorted()).toEqual(['Blessing', 'Howl', 'Knits', 'Sure Feet', 'Thick Hide'])
})
