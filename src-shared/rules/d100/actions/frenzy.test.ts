import { describe, expect, it } from 'vitest'
import { Duel, RIFLE, SWORD } from '../testing/duel'

function frenzied() {
  const weapons = [{ ...SWORD, addsStrength: true }, RIFLE]
  const ork = { weapons: [SWORD, RIFLE], traits: ['Fear (2)'] }
  const duel = new Duel(SWORD, { kael: { s: 35, traits: ['Frenzy'], weapons }, ork })
  duel.manoeuvre('frenzy', 'kael')
  return duel
}

describe('d100.frenzy', () => {
  it('takes a Full Action to enter', () => {
    expect(frenzied().halvesLeft).toBe(0)
  })

  it.each(Object.entries({ ws: 60, s: 45, t: 40, wp: 40, bs: 30, int: 10, ag: 30 }))(
    'has %s tested at %i',
    (what, need) => expect(frenzied().ruling('test', 'kael', { what }).needs).toEqual([need]),
  )

  it('turns Strength 35 into a Strength Bonus of 4', () => {
    expect(frenzied().dealt({ damage: 5 })).toBe(5 + 4 - 3)
  })

  it('warns that it must attack in melee', () => {
    expect(frenzied().strike({}, 'w2').warnings.join()).toMatch(/nearest enemy in melee/)
  })

  it('cannot Parry', () => {
    const parry = (given) => frenzied().attack('ork', 'kael', { test: 5, ...given })
    expect(parry().asked('how')[0].control.value).toBe('dodge')
    expect(parry({ how: 'parry' }).warnings).toContain('kael cannot do this: Frenzy')
  })

  it('ignores Fear, Pinning and Stun', () => {
    const duel = frenzied().afflict('kael', 'stunned')
    expect(duel.ruling('fear', 'ork').needs).toEqual([])
    expect(duel.manoeuvre('suppress', 'ork', { test: 80 }, 'kael').needs).toHaveLength(1)
    expect(duel.tags('kael')).toEqual(['Frenzy'])
  })

  it('ignores the Fatigue penalty', () => {
    expect(frenzied().set('kael', { fatigue: 1 }).needs()).toEqual([60])
  })

  it('lasts the fight', () => {
    const duel = frenzied()
    duel.play({ type: 'wait' })
    expect(duel.tags('kael')).toEqual(['Frenzy'])
    duel.play({ type: 'end-fight' })
    expect(duel.tags('kael')).toEqual([])
  })
})
