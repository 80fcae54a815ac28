import { expect, test } from 'vitest'
import { faultIn, keepingUnknown, z } from './schema'

const schema = keepingUnknown(
  z.object({ name: z.string().trim(), weapons: z.array(z.object({ range: z.int() })) }),
)

test('fields that a schema does not name are kept, at any depth', () => {
  const value = { name: ' Ork ', aura: { radius: 3 }, weapons: [{ range: 20, ammo: 'slugs' }] }
  expect(schema.parse(value)).toEqual({ ...value, name: 'Ork' })
})

test('a fault keeps its place', () => {
  const { error } = schema.safeParse({ name: 'Ork', weapons: [{ range: 'far' }] })
  expect(faultIn(error)).toBe('weapons.0.range')
})
