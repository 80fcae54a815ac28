import { describe, expect, it } from 'vitest'
import { halvesLeft } from '../economy'
import { Duel, RIFLE } from '../testing/duel'

const suppress = (duel, given) => duel.manoeuvre('suppress', 'kael', { test: 80, ...given }, 'ork')

function pinned() {
  const duel = new Duel(RIFLE, { ork: { wp: 45, bs: 45, weapons: [RIFLE] } })
  suppress(duel)
  duel.next()
  return duel
}

describe('d100.suppression', () => {
  it.each([
    ['first', 'full', 25],
    ['first', 'semi', 25],
    ['second', 'full', 25],
    ['second', 'semi', 35],
  ])('%s family, %s: a Full Action at BS −20, and Willpower 45 tests at %i', (family, mode, need) => {
    const duel = new Duel(RIFLE, { family, ork: { wp: 45 } })
    expect(suppress(duel, { mode }).needs).toEqual([30, need])
    expect(duel.halvesLeft).toBe(0)
  })

  it.each([
    [10, []],
    [11, ['Pinned']],
  ])('Willpower 30 rolling %i is left %j', (roll, tags) => {
    const duel = new Duel(RIFLE)
    suppress(duel, { 'pin/ork-1/test': roll })
    expect(duel.tags('ork')).toEqual(tags)
  })

  it('lets its hits fall at random among the targets', () => {
    const duel = new Duel(RIFLE, { others: { grot: { wounds: 20 } } })
    const dice = { test: 5, 'shot/1/who': 2, 'shot/2/who': 1, how: 'none', damage: 8 }
    suppress(duel, { targets: ['ork-1', 'grot-1'], ...dice })
    expect([duel.gauge('ork'), duel.gauge('grot')]).toEqual([195, 15])
  })

  it('is one attack on each target, so that Explosive adds one hit to a horde', () => {
    const duel = new Duel({ ...RIFLE, type: 'explosive' }, { ork: { magnitude: 30 } })
    suppress(duel, { test: 5, damage: 8 })
    expect(duel.gauge('ork')).toBe(27)
  })

  it('doubles the hits of a Storm weapon', () => {
    const duel = new Duel({ ...RIFLE, qualities: ['Storm'] })
    expect(suppress(duel, { test: 5, how: 'none' }).hits).toHaveLength(4)
  })

  it('leaves the Pinned one Half Action, and −20 BS', () => {
    const duel = pinned()
    expect(halvesLeft(duel.fighter('ork'))).toBe(1)
    expect(duel.attack('ork', 'kael', { test: 90 }).needs).toEqual([25])
  })

  it.each([
    [true, 45],
    [false, 75],
  ])('under fire %s, Willpower 45 ends it at the end of its turn on %i', (underFire, need) => {
    const after = (test) => {
      const duel = pinned()
      duel.next({ 'under-fire': underFire, test })
      return duel.tags('ork')
    }
    expect([after(need), after(need + 1)]).toEqual([[], ['Pinned']])
  })
})

describe('horde.pinning', () => {
  it.each([
    [30, 35],
    [120, 125],
  ])('Willpower 25 and Magnitude %i test once at −20, needing %i', (magnitude, need) => {
    expect(suppress(new Duel(RIFLE, { ork: { wp: 25, magnitude } })).needs).toEqual([30, need])
  })

  it('pins the horde that fails', () => {
    const duel = new Duel(RIFLE, { ork: { wp: 25, magnitude: 30 } })
    suppress(duel, { 'pin/ork-1/test': 36 })
    expect(duel.tags('ork')).toContain('Pinned')
  })
})
