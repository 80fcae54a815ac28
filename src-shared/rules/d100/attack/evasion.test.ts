import { describe, expect, it } from 'vitest'
import { Duel, FAMILIES, RIFLE, SWORD } from '../testing/duel'

const ork = { ag: 40, ws: 45, skills: { Dodge: 0 }, weapons: [SWORD] }

describe('d100.evasion', () => {
  it('comes after the hit and before damage', () => {
    const { steps } = new Duel(RIFLE, { ork }).strike({ test: 35, 'evade/test': 90 })
    const rolls = steps.filter(({ kind }) => kind === 'roll').map(({ id }) => id)
    expect(rolls).toEqual(['shot/1/test', 'shot/1/evade/test', 'shot/1/hit/1/damage'])
  })

  it('is not offered against a miss', () => {
    expect(new Duel(RIFLE, { ork }).strike({ test: 90 }).asked('how')).toEqual([])
  })

  it('dodges anything, and parries only melee', () => {
    expect(new Duel(RIFLE, { ork }).hit().choices('how')).toEqual(['none', 'dodge'])
    expect(new Duel(SWORD, { ork }).hit().choices('how')).toEqual(['none', 'dodge', 'parry'])
  })

  it('keeps the Reaction of one who does not try', () => {
    const duel = new Duel(RIFLE, { ork })
    duel.hit()
    expect(duel.strike({ test: 35 }).asked('evade/test')).toHaveLength(1)
  })

  describe.each(FAMILIES)('in the %s family', (family) => {
    it.each([
      ['dodge', 40],
      ['parry', 45],
    ])('a %s at %i cancels the hit', (how, need) => {
      const hits = (roll) => new Duel(SWORD, { ork, family }).hit({ how, 'evade/test': roll }).hits.length
      expect([hits(need), hits(need + 1)]).toEqual([0, 1])
    })

    it.each([
      [40, 3],
      [30, 2],
      [20, 1],
      [1, 0],
    ])('a Dodge at 40 that rolls %i leaves %i of a burst’s 4 hits', (roll, left) => {
      const duel = new Duel({ rate: { full: 4 } }, { ork, family })
      expect(duel.hit({ mode: 'full', test: 1, how: 'dodge', 'evade/test': roll }).hits).toHaveLength(left)
    })
  })

  it('adds the Parry skill to WS', () => {
    const duel = new Duel(SWORD, { ork: { ...ork, skills: { Parry: 10 } } })
    expect(duel.hit({ how: 'parry' }).needs).toEqual([50, 55])
  })

  it('parries with the best guard, unless the GM picks another', () => {
    const weapons = [{ qualities: ['Unwieldy'] }, {}, { qualities: ['Balanced'] }]
    const armed = { ...ork, weapons: weapons.map((each) => ({ ...SWORD, ...each })) }
    expect(new Duel(SWORD, { ork: armed }).hit({ how: 'parry' }).needs).toEqual([50, 55])
    expect(new Duel(SWORD, { ork: armed }).hit({ how: 'parry', with: 'w2' }).needs).toEqual([50, 45])
  })
})
