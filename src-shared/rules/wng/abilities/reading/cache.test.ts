import { expect, it } from 'vitest'
import { HAG, read } from '../../testing/hag'

it('reads a text once for all the stat blocks that it means the same on', () => {
  const text = 'It adds +3 dice to melee attacks.'
  const { rules } = read(text)
  expect(rules).toHaveLength(1)
  expect(read(text, {}, { ...HAG, name: 'Silt Eel', wounds: 3 }).rules).toBe(rules)
})

it.each([
  ['The Bog Hag adds +3 dice to ranged attacks.', { name: 'Silt Eel' }, 'played'],
  ['Witches add +3 dice to ranged attacks.', { keywords: [] }, 'played'],
  ['It adds +3 dice to attacks with its Rusty Hook.', { weapons: [] }, 'played'],
  ['It has 12 Wounds.', { wounds: 3 }, 'profile'],
])('reads %j again for a stat block with %j', (text, fields, status) => {
  expect(read(text).status).toBe(status)
  expect(read(text, {}, { ...HAG, ...fields }).status).not.toBe(status)
  expect(read(text).status).toBe(status)
})
