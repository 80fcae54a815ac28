import { describe, expect, it } from 'vitest'
import { dnOfTest, dnToHit, duel, hurt, icons, opposed, spent, turns } from './testing/moves'

const ALL = ['combat', 'movement', 'simple']
const punch = (bench, who = 'vex', target = 'ork') => bench.attack(who, target, icons(0), 'unarmed')

describe('wng.actions', () => {
  it.each([
    ['an attack', 'Combat', punch],
    ['an interaction attack', 'Combat', (bench) => bench.manoeuvre('interact', 'vex', icons(0))],
    ['Medicae', 'Combat', (bench) => bench.set('vex', { wounds: 1 }).manoeuvre('medicae', 'vex', icons(0))],
    ['a move', 'Movement', (bench) => bench.manoeuvre('move', 'vex')],
    ['forcing a door', 'Simple', (bench) => bench.manoeuvre('other', 'vex')],
  ])('%s spends the %s token; a second warns, and the next turn has it back', (_, token, act) => {
    const bench = duel()
    expect([act(bench).warnings, spent(bench, 'vex')]).toEqual([[], [token.toLowerCase()]])
    expect(act(bench).warnings).toEqual([`vex has already spent: ${token}`])
    turns(bench, 2)
    expect(spent(bench, 'vex')).toEqual([])
  })

  it('Free Actions have no limit', () => {
    const bench = duel()
    bench.manoeuvre('other', 'vex', { token: 'free' })
    expect([bench.manoeuvre('other', 'vex', { token: 'free' }).warnings, spent(bench, 'vex')]).toEqual([
      [],
      [],
    ])
  })

  it('there is one Reflexive Action a round', () => {
    const bench = duel()
    const reflex = () => punch(bench, 'ork', 'vex').warnings
    expect([reflex(), reflex()]).toEqual([[], ['ork has already spent: Reflexive']])
    turns(bench, 2)
    expect(reflex()).toEqual([])
  })

  it('a Full-Round Action takes them all, Reflexive and Free too, Determination aside', () => {
    const bench = duel()
    bench.manoeuvre('move', 'vex', { pace: 'sprint' })
    expect(spent(bench, 'vex')).toEqual(ALL)
    expect(bench.manoeuvre('other', 'vex', { token: 'free' }).warnings).toEqual([
      'vex has already spent: Free',
    ])
    bench.next()
    expect(punch(bench).warnings).toEqual(['vex has already spent: Reflexive'])
    expect([hurt(bench, 'vex', 1, 'wounds', { pool: 4 }).warnings, bench.gauge('vex')]).toEqual([[], 5])
  })
})

describe('wng.multi-action', () => {
  it.each([
    [
      [2, 3],
      [4, 5],
    ],
    [
      [2, 3, 5],
      [6, 7, 9],
    ],
  ])('DN %j become %j, all for one Combat Action', (dns, needs) => {
    const bench = duel()
    bench.manoeuvre('multi-action', 'vex', { actions: dns.length })
    const test = (dn) => bench.ruling('test', 'vex', { dn, action: true, ...icons(0) })
    expect(dns.map(test).map((card) => [...card.needs, ...card.warnings])).toEqual(needs.map((dn) => [dn]))
    expect(test(3).warnings).toEqual(['vex has already spent: Combat'])
  })

  it.each([
    ['a blow', punch],
    ['a grapple', (bench) => bench.manoeuvre('grapple', 'vex', opposed(0, 3), 'ork')],
    ['a pinning attack', (bench) => bench.manoeuvre('pin', 'vex', icons(0))],
  ])('only one may be an attack, and %s is one', (_, attack) => {
    const bench = duel({ weapons: [{}] })
    bench.manoeuvre('multi-action', 'vex')
    attack(bench)
    expect(punch(bench).warnings).toEqual(['Only one action of a multi-action may be an attack'])
  })

  it('ordinary Movement and Simple Actions do not count, and it ends with the turn', () => {
    const bench = duel()
    bench.manoeuvre('multi-action', 'vex')
    bench.manoeuvre('move', 'vex', { pace: 'run' })
    expect(bench.tags('vex')).toEqual(['Multi-action: +2 DN, 2 left'])
    turns(bench, 2)
    expect(dnOfTest(bench, 'vex')).toBe(3)
  })
})

describe('wng.full-defence', () => {
  it.each([
    ['source', 2, 2],
    ['rulebook', 6, 6],
  ])(
    '3 Icons are +4: by the %s, Defence 2 is %i and 10 damage on Resilience 4 deals %i',
    (fullDefence, defence, wounds) => {
      const bench = duel({ wounds: 20 }, {}, { fullDefence })
      bench.manoeuvre('full-defence', 'vex', icons(3))
      expect(spent(bench, 'vex')).toEqual(ALL)
      bench.next()
      hurt(bench, 'vex', 10, 'soaked', { roll: false })
      expect([dnToHit(bench, 'ork', 'vex'), 20 - bench.gauge('vex')]).toEqual([defence, wounds])
      bench.next()
      expect(bench.tags('vex')).toEqual([])
    },
  )

  it('by the rulebook it raises Resilience against an area attack', () => {
    const bench = duel(
      { wounds: 20 },
      { weapons: [{ damage: 10, ed: '0', traits: ['Blast (2)'] }] },
      { fullDefence: 'rulebook' },
    )
    bench.manoeuvre('full-defence', 'vex', icons(3))
    bench.next()
    bench.attack('ork', 'vex', { ...icons(3), roll: false })
    expect(bench.gauge('vex')).toBe(18)
  })

  it('as a reflex it costs the Movement, Combat and Simple Actions of the next turn only', () => {
    const bench = duel()
    bench.ruling('defend', 'ork', icons(1))
    expect([turns(bench, 1), spent(bench, 'ork')]).toEqual(['1ork', ALL])
    expect([turns(bench, 2), spent(bench, 'ork')]).toEqual(['2vex 2ork', []])
  })
})
