import { describe, expect, it } from 'vitest'
import { Duel, RIFLE, SWORD } from '../testing/duel'

/** Three hits: BS 50 and +10 for semi-auto, with 4 degrees. */
const BURST = { mode: 'semi', 'shot/1/test': 15, how: 'none' }

describe('d100.cover-damage', () => {
  const COVERED = { cover: 8, hides: 'all' }
  const coverFor = (duel, who, weapon) =>
    duel.attack(who, 'ork', { test: 90 }, weapon).asked('cover')[0].control.value

  it('cover 8, after hits of 7, 12 and 9, is 8, 7 and 6, for every attacker who shoots', () => {
    const duel = new Duel(
      { ...RIFLE, damage: '1d10+2' },
      { others: { ally: { side: 'party', weapons: [RIFLE, SWORD] } } },
    )
    const after = (given) => {
      duel.hit(given)
      return coverFor(duel, 'ally', 'w1')
    }
    expect([after({ ...COVERED, damage: 5 }), after({ damage: 10 }), after({ damage: 7 })]).toEqual([8, 7, 6])
    expect(coverFor(duel, 'ally', 'w2')).toBe(0)
  })

  it('each hit of a burst meets what the last one left', () => {
    const duel = new Duel({ ...RIFLE, damage: '12' })
    expect(duel.strike({ ...BURST, ...COVERED }).sums).toEqual([3, 12 - 8 - 3, 12 - 7 - 3, 12 - 6 - 3])
  })

  it('a hit on a location that it does not hide leaves it whole', () => {
    const duel = new Duel({ ...RIFLE, damage: '12' })
    duel.hit({ cover: 8, hides: 'legs' })
    expect(coverFor(duel, 'kael')).toBe(8)
  })
})

describe('d100.fields', () => {
  const shielded = (traits, options) => new Duel({ ...RIFLE, damage: '8' }, { ork: { traits }, ...options })

  it.each([
    [31, 5, []],
    [30, 0, []],
    [10, 0, ['Field overloaded']],
  ])('rating 30: on %i it takes %i', (roll, dealt, tags) => {
    const duel = shielded(['Refractor Field'])
    expect([duel.dealt({ roll }), duel.tags('ork')]).toEqual([dealt, tags])
  })

  it('a typed hit offers the roll, and makes it only if the GM asks', () => {
    const duel = shielded(['Refractor Field'])
    const hit = (given) => duel.ruling('damage', 'ork', { amount: 8, soaked: true, ...given })
    const wounds = () => duel.fighter('ork').state.damage
    expect([hit().asked('field').length, wounds()]).toEqual([1, 5])
    hit({ field: true, roll: 10 })
    expect([wounds(), duel.tags('ork')]).toEqual([5, ['Field overloaded']])
    expect(hit().asked('field')).toEqual([])
  })

  it('an overloaded field is off until Tech-Use at −30 repairs it', () => {
    const duel = new Duel(
      { ...RIFLE, damage: '8' },
      { ork: { traits: ['Rosarius'], int: 40, skills: { 'Tech-Use': 0 } } },
    )
    duel.hit({ roll: 1 })
    expect(duel.dealt()).toBe(5)
    expect(duel.manoeuvre('repair-field', 'ork', { test: 10 }).needs).toEqual([10])
    expect(duel.dealt({ roll: 50 })).toBe(0)
  })

  it('a roll of 22 stops all of three hits; with the Option, only one', () => {
    const [once, each] = ['per-attack', 'per-hit'].map((fields) => shielded(['Refractor Field'], { fields }))
    once.strike({ ...BURST, roll: 22 })
    each.strike({ ...BURST, roll: 90, '1/roll': 22 })
    expect([once.gauge('ork'), each.gauge('ork')]).toEqual([200, 190])
  })

  it('only the best field works, and it protects the Helpless', () => {
    const duel = shielded(['Displacer Field', 'Refractor Field (70)']).afflict('ork', 'helpless')
    const card = duel.hit({ roll: 70 })
    expect([card.asked('roll').length, card.steps.some(({ prompt }) => prompt), duel.gauge('ork')]).toEqual([
      1,
      false,
      200,
    ])
  })

  it('trait.displacer-field moves its wearer 3d10 m, out of melee', () => {
    const duel = new Duel(SWORD, { ork: { traits: ['Displacer Field'] } })
    const card = duel.hit({ roll: 55, amount: [2, 5, 9], direction: 6 })
    expect(card.mainOutcomes).toEqual([expect.stringMatching(/^ork is moved 16 m, 180°/)])
    expect(duel.manoeuvre('move', 'kael').asked('leaves')[0].control.value).toEqual([])
  })

  it.each([
    [8, 0],
    [9, 1],
  ])('trait.conversion-field flashes on stopping more than 12: a die of %i + 4', (damage, prompts) => {
    const duel = new Duel({ ...RIFLE, damage: '1d10+4' }, { ork: { traits: ['Conversion Field'] } })
    const card = duel.hit({ roll: 50, damage })
    expect([card.steps.filter(({ prompt }) => prompt).length, duel.gauge('ork')]).toEqual([prompts, 200])
  })
})
