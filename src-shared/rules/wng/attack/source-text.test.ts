import { describe, expect, it } from 'vitest'
import { hurt, icons, spent } from '../testing/moves'
import { duel, engage, HIT, MISS, strike, SWORD, woundsOf } from './testing/duel'

describe('wng.vision', () => {
  const melee = () => engage(duel(SWORD, { vex: { defence: 3 }, ork: { weapons: [SWORD] } }), 'vex', 'ork')

  it('counts in the Reflexive attack on a move: darkness makes Defence 3 DN 6', () => {
    expect(melee().manoeuvre('move', 'vex', { vision: 'dark' }).needs[0]).toBe(6)
  })

  it('is assumed there, once anyone has attacked in it', () => {
    const bench = melee()
    strike(bench, { ...MISS, vision: 'dark' })
    expect(bench.manoeuvre('move', 'vex').needs[0]).toBe(6)
  })
})

it.each([
  ['all', 7],
  ['armour', 3],
])(
  'wng.full-defence: Resilience 2 + 3 against damage 8 and AP −4, with AP on %s, is %i Wounds',
  (ap, wounds) => {
    const bench = duel({ damage: 8, ed: '0', ap: -4 }, { ork: { resilience: 2 } }, { ap })
    bench.ruling('defend', 'ork', icons(2))
    strike(bench, HIT)
    expect(woundsOf(bench)).toBe(wounds)
  },
)

it('wng.dying: standing up warns', () => {
  const bench = duel({}, { vex: { wounds: 5 } })
  hurt(bench, 'vex', 6)
  expect(bench.manoeuvre('stand', 'vex').warnings).toEqual([
    'vex is Dying, and should stay Prone until healed',
  ])
})

it('wng.actions: Psyniscience is a Free Action, for psykers alone', () => {
  const bench = duel()
  expect(bench.manoeuvre('psyniscience', 'vex', icons(3)).outcomes).toContain('vex passes')
  expect(spent(bench, 'vex')).toEqual([])
  expect(() => bench.manoeuvre('psyniscience', 'ork')).toThrow('does not offer')
})

it.each([2_000, 10_000])('wng.mob: one of %i can attack', (mob) => {
  const bench = duel({}, { ork: { mob, weapons: [{}] } })
  bench.attack('ork', 'vex')
  expect(bench.fighter('vex').state.dead).toBe(true)
})
