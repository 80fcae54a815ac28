import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { readBestiary } from '.'

// Publishers' text, which is read in place and is no part of the project.
const SAMPLES = join(import.meta.dirname, '../../../shared/bestiaries/hard')

describe.skipIf(!existsSync(SAMPLES))('real vehicles', () => {
  test.for([
    ['vehicles', 5, { name: 'Trukk', wounds: 35, vehicle: { armour: { front: 20 } } }],
    ['vehicles', 5, { name: 'Хельбрут', wounds: 35, vehicle: { armour: { front: 37 } } }],
    ['wng-catalogue/vehicles.json', 8, { name: 'Goliath Truck', resilience: 12, wounds: 15 }],
  ])('%s has %i, and they are right', async ([file, count, expected]) => {
    const { creatures } = await readBestiary([join(SAMPLES, file)])
    expect(creatures.filter(({ vehicle }) => vehicle)).toHaveLength(count)
    expect(creatures.find(({ name }) => name === expected.name)).toMatchObject(expected)
  })
})
