import { expect, test } from 'vitest'
import { laidOut } from '../../space/map/testing/laid-out'
import { Psyker } from '../testing/psyker'

test.each([
  ['Molten Beam', 5 * 4],
  ['Dominate', 5 * 4],
  ['Avenger', 30],
])('psychic.focus: at E 4, %s warns of a target beyond %i m', (name, reach) => {
  const warningsAt = (metres) =>
    laidOut(new Psyker(name), { seer: [0, 0], foe: [metres, 0] }).use({ test: 99 }).warnings
  const warning = (metres) => `foe is out of reach, ${metres} m away`
  expect(warningsAt(reach)).not.toContain(warning(reach))
  expect(warningsAt(reach + 1)).toContain(warning(reach + 1))
})
