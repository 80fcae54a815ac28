import { describe, expect, it } from 'vitest'
import { bonus, characteristic } from '../characteristics'
import { halvesLeft } from '../economy'
import { power, Psyker } from '../testing/psyker'

const hums = (count, sustain = 'free') =>
  ['A', 'B', 'C', 'D', 'E'].slice(0, count).map((name) => power(name, { shape: 'self', sustain }))
const GUN = { weapons: [{ damage: '20' }] }

function raise(bench, count, given = { test: 10 }) {
  for (let nth = 1; nth <= count; nth++) bench.use(given, nth)
  return bench
}

function shot(bench, who, given) {
  const before = bench.lost(who)
  bench.attack('foe', who, { test: 5, how: 'none', ...given })
  return bench.lost(who) - before
}

describe('psychic.sustain', () => {
  it('shows one tag for a power on its own psyker', () => {
    const bench = new Psyker('Iron Arm')
    bench.use({ test: 12 })
    expect(bench.tags('seer')).toEqual([expect.stringMatching(/^Sustains Iron Arm/)])
  })

  it('ends for those that it shields when its psyker is removed from the fight', () => {
    const bench = new Psyker('Telekine Dome')
    bench.attack('seer', 'ally', { test: 12 })
    expect(bench.tags('ally')).toEqual(['Telekine Dome'])
    bench.play({ type: 'remove', who: 'seer-1' })
    expect(bench.tags('ally')).toEqual([])
  })

  it.each([
    [1, 5, 0],
    [2, 3, 10],
    [3, 2, 20],
  ])('%i at E 5 → %i each, phenomena +%i', (count, rating, added) => {
    const bench = raise(new Psyker(hums(4), { seer: { psyRating: 5 } }), count)
    expect(bench.tags('seer')).toEqual(hums(count).map(({ name }) => `Sustains ${name} (PR ${rating})`))
    expect(bench.use({ test: 88, phenomena: 1 }, 4).sums[0] ?? 1).toBe(1 + added)
  })

  it('ends a power that drops to 0', () => {
    const bench = new Psyker(hums(2))
    bench.use({ test: 10, strength: 'fettered' })
    bench.use({ test: 10 }, 2)
    expect(bench.tags('seer')).toEqual(['Sustains B (PR 4)'])
  })

  it('takes one payment for all that cost the same, and ends those that are not paid for', () => {
    const bench = raise(new Psyker(hums(2, 'half')), 2)
    bench.nextRound()
    expect([halvesLeft(bench.fighter('seer')), bench.tags('seer').length]).toEqual([1, 2])
    bench.nextRound({ upkeep: false })
    expect([halvesLeft(bench.fighter('seer')), bench.tags('seer')]).toEqual([2, []])
  })

  it.each([
    ['is Stunned', (bench) => bench.ruling('condition', 'seer', { condition: 'stunned' })],
    ['dies', (bench) => bench.attack('foe', 'seer', { test: 5, how: 'none' })],
    ['lets it go', (bench) => bench.play(bench.rules.tags(bench.fighter('seer'))[0].action)],
  ])('ends for all who hold it when its psyker %s', (_what, happen) => {
    const bench = raise(new Psyker('Force Dome', { foe: { weapons: [{ damage: '999' }] } }), 1)
    expect(bench.tags('ally')).toEqual(['Force Dome'])
    happen(bench)
    expect([bench.tags('ally'), bench.tags('seer').filter((tag) => /Dome/.test(tag))]).toEqual([[], []])
  })

  it('takes −4, −8 and −16 from a roll against a threshold, and warns of a fifth', () => {
    const bench = new Psyker(hums(5), { focus: 'threshold' })
    const cards = [1, 2, 3, 4, 5].map((nth) => bench.use({ power: 10 }, nth))
    expect(cards.map(({ sums }) => sums[0])).toEqual([44, 40, 36, 28, 28])
    expect(cards.map(({ warnings }) => warnings.join().includes('4 powers at most'))).toEqual([
      false,
      false,
      false,
      false,
      true,
    ])
  })

  it('rolls against the threshold again after 10 rounds, with no phenomena', () => {
    const bench = raise(new Psyker(hums(1), { focus: 'threshold' }), 1, { power: 10, threshold: 20 })
    for (let round = 1; round < 10; round++) bench.nextRound()
    expect(bench.tags('seer')).toHaveLength(1)
    expect(bench.nextRound({ power: [9, 1, 1, 1] }).asked('phenomena')).toEqual([])
    expect(bench.tags('seer')).toEqual([])
  })

  it('psychic.iron-arm: at E 4, TB 3 → 5, and −10 Agility; less while another is up', () => {
    const bench = new Psyker(['Iron Arm', ...hums(1)])
    const read = (seer = bench.fighter('seer')) => [
      bonus(seer, 's'),
      bonus(seer, 't'),
      characteristic(seer, 'ag'),
    ]
    const { action } = bench.rules
      .manoeuvres(bench.fighter('seer'), null)
      .find(({ text }) => text === 'Iron Arm')
    expect([bench.play(action, { test: 10 }).needs, read()]).toEqual([[45], [5, 5, 20]])
    bench.use({ test: 10 }, 2)
    expect(read()).toEqual([4, 4, 20])
  })

  it('psychic.telekine-dome: E armour against attacks from outside', () => {
    const bench = raise(
      new Psyker('Telekine Dome', { foe: GUN, other: { weapons: [{ class: 'melee', damage: '20' }] } }),
      1,
    )
    expect(shot(bench, 'ally')).toBe(20 - 3 - 4)
    bench.attack('other', 'seer', { test: 5, how: 'none' })
    expect(bench.lost('seer')).toBe(17)
  })

  it('psychic.force-dome: +8 armour against ranged attacks', () => {
    expect(shot(raise(new Psyker('Force Dome', { foe: GUN }), 1), 'seer')).toBe(20 - 3 - 8)
  })

  it.each([
    ['psychic', 20 - 3 - 8],
    ['melee', 20 - 3],
  ])('psychic.force-dome: a %s attack for 20 deals %i', (kind, dealt) => {
    const foe = { weapons: [{ class: kind, damage: '20' }] }
    expect(shot(raise(new Psyker('Force Dome', { foe }), 1), 'seer')).toBe(dealt)
  })

  it('psychic.focus: of two domes at E 2, only the higher counts', () => {
    expect(shot(raise(new Psyker(['Force Dome', 'Telekine Dome'], { foe: GUN }), 2), 'ally')).toBe(20 - 3 - 4)
  })
})

it('psychic.sustain: a power that is only text marks its victim, and comes up on its turn, while it lasts', () => {
  const bench = new Psyker({ ...power('Palsy', { sustain: 'free' }), notes: 'Its hands shake.' })
  bench.use({ test: 10 })
  expect(bench.tags('foe')).toEqual(['Palsy'])
  expect(JSON.stringify(bench.next().steps)).toContain('Its hands shake.')
  bench.play({ type: 'remove', who: 'seer-1' })
  expect(bench.tags('foe')).toEqual([])
})
