import { expect, test } from 'vitest'
import { preferencesSchema } from './preferences'

test('the last campaign is known by its composed name, however it was stored', () => {
  expect(preferencesSchema.parse({ campaign: 'бой-1'.normalize('NFD') }).campaign).toBe('бой-1')
})
