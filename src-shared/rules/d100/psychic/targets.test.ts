import { describe, expect, test } from 'vitest'
import { laidOut, move, valueOf } from '../../space/map/testing/laid-out'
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

/** WP 45 at E 4 focuses at 65, and a Smite of 40 m has no range modifier at 20 m or more. */
describe('psychic.codex-smite', () => {
  const librarian = (cast) => new Psyker('Smite', { family: 'first', ...cast })
  const ACTION = { type: 'attack', who: 'seer-1', target: 'foe-1', weapon: 'w1' }
  const APART = { other: [39, 39], ally: [0, 39] }

  test('takes a shot’s −20 into melee', () => {
    const bench = laidOut(librarian(), { ...APART, seer: [0, 0], foe: [25, 0], ally: [26, 0] })
    expect(bench.use({ test: 90 }).needs).toEqual([65 - 20])
  })

  test('has no range modifier against a foe in melee with its psyker, as a pistol has none', () => {
    expect(laidOut(librarian(), { ...APART, seer: [0, 0], foe: [1, 0] }).use({ test: 90 }).needs).toEqual([
      65,
    ])
  })

  test('takes a shot’s −30 for darkness', () => {
    expect(librarian().use({ distance: 25, surroundings: ['darkness'], test: 90 }).needs).toEqual([65 - 30])
  })

  test.each([
    [4, ['seer-1']],
    [5, []],
  ])('at E 4 and %i m, the blast also catches %j', (metres, caught) => {
    const bench = laidOut(librarian(), { ...APART, seer: [0, 0], foe: [metres, 0] })
    expect(valueOf(bench.preview(ACTION, { test: 90 }), 'others')).toEqual(caught)
  })

  test('hurts its own psyker, if the GM says that it stands too near', () => {
    const bench = librarian()
    bench.use({ test: 10, others: ['seer-1'], damage: 5 })
    expect(bench.lost('seer')).toBe(4 * 5 - 3)
  })

  test('psychic.blast: a Half Move of 3 m leaves 4 m from its rim, but not from its centre', () => {
    const bench = laidOut(librarian(), { ...APART, seer: [0, 0], foe: [25, 0], other: [27, 0] })
    const card = bench.preview(ACTION, { test: 10, damage: 5 })
    expect(card.asked('how').map(({ control }) => control.value)).toEqual(['none', 'dodge'])
  })

  test('d100.fury repeats its focus test under Shadow in the Warp', () => {
    const bench = librarian({ seer: { player: true }, other: { wp: 70, traits: ['Shadow in the Warp'] } })
    const card = bench.use({ distance: 25, test: 10, 'hit/1/damage': [10, 1, 1, 1] })
    expect(card.needs).toEqual([65 - 20, 65 - 20])
  })
})

test('psychic.force-dome: on a map, it covers whoever is within 5 × E m now', () => {
  const places = { seer: [0, 0], ally: [20, 0], foe: [0, 30], other: [39, 39] }
  const bench = laidOut(new Psyker('Force Dome', { family: 'first' }), places)
  const isCovered = () => bench.tags('ally').some((tag) => tag.includes('Force Dome'))
  bench.use({ test: 10 })
  expect(isCovered()).toBe(true)
  move(bench, 'ally', [21, 0], true)
  expect(isCovered()).toBe(false)
  move(bench, 'seer', [1, 0], true)
  expect(isCovered()).toBe(true)
})

test('d100.cohesion: Solo Mode’s penalty for Fear counts against The Horror', () => {
  const cast = { seer: { side: 'foes', traits: ['Fear (2)'] }, foe: { side: 'party', wp: 55 } }
  const bench = new Psyker('The Horror', { cohesion: 'on', ...cast }).set('foe', { marine: true })
  expect(bench.use({ test: 10, others: [] }).needs.at(-1)).toBe(55 - 30 - 20)
})

test('psychic.force-dome: it covers a foe inside, and one who walks in', () => {
  const places = { seer: [0, 0], ally: [39, 39], foe: [20, 0], other: [0, 21] }
  const bench = laidOut(new Psyker('Force Dome', { family: 'first' }), places)
  const covered = () => ['foe', 'other'].filter((who) => bench.tags(who).includes('Force Dome'))
  bench.use({ test: 10 })
  expect(covered()).toEqual(['foe'])
  move(bench, 'other', [0, 20], true)
  expect(covered()).toEqual(['foe', 'other'])
})

test('psychic.force-dome: with no map, a foe is outside until it is known to be near', () => {
  const bench = new Psyker('Force Dome', { family: 'first' })
  bench.use({ test: 10 })
  expect([bench.tags('ally'), bench.tags('foe')]).toEqual([['Force Dome'], []])
})

test('psychic.telekine-dome: it covers the allies within half E m of the one it is set on', () => {
  const places = { seer: [0, 0], ally: [10, 0], foe: [11, 0], other: [12, 0] }
  const bench = laidOut(new Psyker('Telekine Dome', { other: { side: 'party' } }), places)
  bench.attack('seer', 'ally', { test: 10 })
  const covered = Object.keys(places).filter((who) => bench.tags(who).includes('Telekine Dome'))
  expect(covered).toEqual(['ally', 'other'])
})

test.each([
  ['Psychic Scream', ['ally-1']],
  ['The Horror', []],
])('%s is drawn on the map, and beside its target it takes in %j', (name, others) => {
  const places = { seer: [0, 0], ally: [20, 0], foe: [0, 10], other: [39, 39] }
  const bench = laidOut(new Psyker(name, { other: { side: 'party' } }), places)
  const card = bench.preview({ type: 'attack', who: 'seer-1', target: 'foe-1', weapon: 'w1' }, { test: 90 })
  expect(valueOf(card, 'others')).toEqual(others)
  expect(card.outlines).toHaveLength(1)
})

test.each([
  ['Molten Beam', 65 + 30],
  ['Avenger', 65],
  ['Shockwave', 65],
  ['Psychic Scream', 65],
])('horde.size: %s is focused on a horde of 30 at %i', (name, need) => {
  expect(new Psyker(name, { foe: { magnitude: 30 } }).use({ test: 99 }).needs[0]).toBe(need)
})

test.each([
  ['a power', { class: 'psychic', damage: '60', qualities: ['Blast (3)'] }],
  ['a grenade', { class: 'thrown', damage: '60', qualities: ['Blast (3)'] }],
])('psychic.force-dome: it holds against all of %s that kills its psyker', (_what, weapon) => {
  const bench = new Psyker('Force Dome', { seer: { wounds: 1 }, foe: { weapons: [weapon] } })
  bench.use({ test: 10 })
  bench.attack('foe', 'seer', { test: 5, others: ['ally-1'], how: 'none' })
  expect([bench.lost('ally'), bench.tags('ally')]).toEqual([60 - 3 - 8, []])
})

test('a power that deals no damage has no fields for more of it', () => {
  expect(new Psyker('Dominate').use({ test: 10 }).asked('more-damage')).toEqual([])
})
