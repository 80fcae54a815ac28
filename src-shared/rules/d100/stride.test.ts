import { expect, it } from 'vitest'
import { paces } from './characteristics'
import { usualStride } from './stride'
import { creature } from './testing/bench'

it.each([
  ['trait.quadruped', 'Quadruped', {}, [6, 12, 18, 36]],
  ['trait.quadruped, six legs', 'Quadruped (6 legs)', {}, [9, 18, 27, 54]],
  ['trait.quadruped, eight legs', 'Четвероногий (8)', {}, [12, 24, 36, 72]],
  [
    'trait.quadruped, six legs, second family',
    'Quadruped (6)',
    { unnatural: { t: { plus: 2 } } },
    [8, 16, 24, 48],
  ],
  ['trait.crawler', 'Crawler', {}, [2, 4, 6, 12]],
  ['trait.crawler, as Amorphous', 'Amorphous', {}, [2, 4, 6, 12]],
  ['trait.unnatural-speed', 'Unnatural Speed', { ag: 40, size: 1 }, [10, 20, 30, 60]],
])('%s, with no movement printed', (_key, name, fields, metres) => {
  const beast = creature('Beast', { traits: [name], ...fields })
  expect(Object.values(paces({ ...beast, stride: usualStride(beast) }))).toEqual(metres)
})
