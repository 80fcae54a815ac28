import { describe, expect, it } from 'vitest'
import { Duel, FAMILIES, RIFLE, SWORD } from '../testing/duel'
import { roundsLeft } from './weapon-state'

const JAMMED = 'kael: Rifle jammed'

function left(duel) {
  const kael = duel.fighter('kael')
  return roundsLeft(kael, kael.creature.weapons[0])
}

describe('d100.jam', () => {
  describe.each(FAMILIES)('in the %s family', (family) => {
    it.each([
      ['standard', 96],
      ['semi', 94],
      ['full', 94],
    ])('%s fire jams from %i, and the shot is lost', (mode, from) => {
      const fired = (test) => new Duel(RIFLE, { kael: { bs: 110 }, family }).strike({ mode, test })
      expect(fired(from - 1).outcomes).not.toContain(JAMMED)
      expect(fired(from).outcomes).toContain(JAMMED)
      expect(fired(from).asked('how')).toEqual([])
    })
  })

  it('d100.fate rerolls a jam, however high the need', () => {
    const duel = new Duel(RIFLE, { kael: { bs: 110, fate: 1 } })
    expect(duel.strike({ test: 99, 'fate-reroll': true, reroll: 50 }).outcomes).not.toContain(JAMMED)
  })

  it('never jams a blade', () => {
    expect(new Duel(SWORD).strike({ test: 100 }).outcomes.join()).not.toMatch(/jammed/)
  })

  it.each([
    [50, []],
    [51, [JAMMED]],
  ])('is cleared by a Full Action and a BS test: %i leaves %j', (test, warnings) => {
    const duel = new Duel(RIFLE)
    const nextRound = () => [duel.next(), duel.next()]
    duel.strike({ test: 96 })
    nextRound()
    expect(duel.manoeuvre('clear-jam', 'kael', { test }).needs).toEqual([50])
    expect(duel.halvesLeft).toBe(0)
    nextRound()
    expect(duel.strike({ test: 90 }).warnings).toEqual(warnings)
  })

  it('counts a clip down per shot, and refills it on a reload', () => {
    const duel = new Duel({ ...RIFLE, clip: 30 }, { ammunition: 'all' })
    const after = (mode) => duel.needs({ mode }) && left(duel)
    expect(['standard', 'semi', 'full'].map(after)).toEqual([29, 26, 16])
    duel.manoeuvre('reload', 'kael')
    expect(left(duel)).toBe(30)
  })

  it.each([
    [2, 1],
    [4, 2],
    [6, 3],
  ])('a reload of %i Half Actions takes %i turns', (reload, turns) => {
    const duel = new Duel({ ...RIFLE, clip: 30, reload }, { ammunition: 'all' })
    duel.set('kael', { weapons: { w1: { fired: 30 } } })
    for (let turn = 0; turn < turns; turn++) {
      expect([left(duel), duel.manoeuvre('reload', 'kael').warnings]).toEqual([0, []])
      duel.next()
      duel.next()
    }
    expect(left(duel)).toBe(30)
  })

  it.each([
    ['jammed', [], undefined],
    ['dropped', [], undefined],
    ['destroyed', [], 'destroyed'],
    ['jammed', [{ id: 'helpless', until: { ends: 'cure' } }], 'jammed'],
  ])('a %s weapon, its owner having %j, is %s after a day', (trouble, conditions, after) => {
    const duel = new Duel(RIFLE, { kael: { player: true } })
    duel.set('kael', { conditions, weapons: { w1: { fired: 3, trouble } } })
    duel.leaveFight().command('rest')
    expect(duel.fighter('kael').state.weapons.w1).toEqual({ fired: 3, trouble: after })
  })

  it('scores no more hits than it has rounds, and warns', () => {
    const card = new Duel({ ...RIFLE, clip: 2 }, { ammunition: 'all' }).hit({ mode: 'full', test: 1 })
    expect(card.hits).toHaveLength(2)
    expect(card.warnings).toEqual(['Rifle: only 2 rounds left'])
  })

  it.each([
    ['players', true, 29],
    ['players', false, null],
    ['all', false, 29],
    ['none', true, null],
  ])('with clips tracked for %s, and player %s, a shot leaves %s', (ammunition, player, rounds) => {
    const duel = new Duel({ ...RIFLE, clip: 30 }, { ammunition, kael: { player } })
    duel.needs()
    expect(left(duel)).toBe(rounds)
  })
})
