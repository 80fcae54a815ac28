import { expect, test } from 'vitest'
import { blankCreature, SKILLS } from './creature'
import { listedPools } from './values'

/** Every attribute is 3. */
const threat = (values) => ({ ...blankCreature('a', 'Stoker'), ...values })

test('a stat block lists its own skills beside its default pool', () => {
  expect(listedPools(threat({ defaultPool: 4, skills: { stealth: 2 } }))).toEqual({
    usual: 4,
    others: [['stealth', 5]],
  })
})

test('where every skill is rated, it lists only those that differ from the commonest pool', () => {
  const skills = { ...Object.fromEntries(Object.keys(SKILLS).map((id) => [id, 1])), stealth: 3 }
  expect(listedPools(threat({ skills }))).toEqual({ usual: 4, others: [['stealth', 6]] })
})
