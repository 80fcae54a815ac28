import { expect, test } from 'vitest'
import { en } from '../../../locales/en'
import { CATALOGUE } from '.'

test('every condition, injury, hazard and horde trait has an id of its own, under which it is found', () => {
  const keys = Object.keys(en).filter((key) => /^(condition|injury|hazard|horde-trait)\./.test(key))
  expect(keys.map((key) => CATALOGUE.entries.get(key.split('.')[1])?.name.key)).toEqual(keys)
})
