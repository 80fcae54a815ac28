import { describe, expect, it } from 'vitest'
import { dnOfTest, duel, icons, spent } from '../testing/moves'

function hidden(weapon = {}, ork = {}) {
  const bench = duel({ skills: { stealth: 3 }, weapons: [weapon] }, ork)
  bench.manoeuvre('hide', 'vex', icons(7))
  return bench
}

describe('wng.stealth', () => {
  it('for a Combat Action, the Icons become the Stealth Score and the DN for Awareness', () => {
    const bench = hidden()
    expect([spent(bench, 'vex'), bench.tags('vex'), dnOfTest(bench, 'ork', 'awareness')]).toEqual([
      ['combat'],
      ['Stealth 7'],
      7,
    ])
  })

  it.each([
    [6, 'vex is unseen: Stealth 7 against Passive Awareness 6 (ork).'],
    [7, 'ork (Passive Awareness 7) notices vex (Stealth 7).'],
  ])('it is the DN for a Passive Awareness of %i', (passiveAwareness, notice) => {
    expect(hidden({}, { passiveAwareness }).comingUp()).toEqual([notice])
  })

  it('once found, it cannot hide again', () => {
    const bench = hidden()
    bench.ruling('found', 'vex')
    expect(bench.tags('vex')).toEqual([])
    expect(bench.manoeuvre('hide', 'vex').warnings).toContain(
      'vex has been found, and cannot hide again this scene',
    )
  })

  it('sneaking is half Speed, for the Combat Action and the Movement', () => {
    const bench = duel()
    expect([bench.manoeuvre('move', 'vex', { pace: 'sneak' }).outcomes, spent(bench, 'vex')]).toEqual([
      ['Sneak 3 m'],
      ['combat', 'movement'],
    ])
  })

  it.each([
    ...['whisper', 'murmur', 'voice', 'shout', 'gunfire', 'explosion'].map((noise, n) => [{ noise }, 6 - n]),
    [{ terrain: 2 }, 9],
    [{ terrain: -2 }, 5],
  ])('%j makes a score of 7 into %i', (given, score) => {
    const bench = hidden()
    bench.ruling('noise', 'vex', given)
    expect(bench.tags('vex')).toEqual([`Stealth ${score}`])
  })

  it.each([
    ['a bolter', 1, { noise: 6 }],
    ['a Silent weapon', 5, { traits: ['Silent'] }],
  ])('firing %s makes 7 into %i', (_, score, weapon) => {
    const bench = hidden(weapon)
    bench.attack('vex', 'ork', icons(0))
    expect(bench.tags('vex')).toEqual([`Stealth ${score}`])
  })

  it('a reload takes off 2', () => {
    const bench = hidden().set('vex', { weapons: { w1: { thrown: 0, trouble: 'empty' } } })
    bench.manoeuvre('reload', 'vex')
    expect(bench.tags('vex')).toEqual(['Stealth 5'])
  })
})
