import { describe, expect, it } from 'vitest'
import { movement } from './characteristics'
import { Duel, RIFLE, SWORD } from './testing/duel'

const TOO_FEW = 'kael has too few actions left this turn'

describe('d100.actions', () => {
  it('allows two different Half Actions, and warns of a third', () => {
    const duel = new Duel(SWORD)
    expect(duel.manoeuvre('move', 'kael', { pace: 'half' }).warnings).toEqual([])
    expect(duel.strike().warnings).toEqual([])
    expect(duel.manoeuvre('aim', 'kael', { aim: 'half' }).warnings).toEqual([TOO_FEW])
  })

  it('warns of the same Half Action twice, and plays it', () => {
    const duel = new Duel(SWORD)
    duel.needs()
    const card = duel.strike({ test: 90 })
    expect(card.warnings).toEqual(['The two Half Actions of a turn must differ'])
    expect(card.needs).toEqual([50])
  })

  it('allows nothing after a Full Action, until the next turn', () => {
    const duel = new Duel(SWORD)
    duel.manoeuvre('move', 'kael', { pace: 'full' })
    expect(duel.strike().warnings).toEqual([TOO_FEW])
    duel.next()
    duel.next()
    expect(duel.halvesLeft).toBe(2)
  })

  it('allows one Reaction a round, and a second with a warning', () => {
    const duel = new Duel(SWORD)
    const dodges = (given) => duel.strike({ test: 35, ...given })
    expect(dodges().asked('evade/test')).toHaveLength(1)
    expect(dodges().asked('evade/test')).toHaveLength(0)
    expect(dodges({ how: 'dodge' }).warnings).toContain('ork has no Reaction left this round')
    duel.next()
    duel.next()
    expect(dodges().asked('evade/test')).toHaveLength(1)
  })

  it('moves 1, 2, 3 and 6 times the Agility Bonus', () => {
    const duel = new Duel(SWORD, { kael: { ag: 45 } })
    expect(movement(duel.fighter('kael'))).toEqual({ half: 4, full: 8, charge: 12, run: 24 })
    expect(duel.manoeuvre('move', 'kael', { pace: 'run' }).outcomes).toContain('Run, 24 m')
  })

  it.each([
    ['shoot', RIFLE, 30],
    ['strike', SWORD, 70],
  ])('a runner changes the number to %s it, until its next turn', (_how, weapon, need) => {
    const duel = new Duel(weapon)
    duel.next()
    duel.manoeuvre('move', 'ork', { pace: 'run' })
    duel.next()
    expect(duel.needs()).toEqual([need])
    duel.next()
    expect(duel.needs()).toEqual([50])
  })
})
