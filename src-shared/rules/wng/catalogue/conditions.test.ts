import { describe, expect, it } from 'vitest'
import { Bench } from '../testing/bench'
import { conditions, dnOfTest, dnToHit, duel, give, icons, turns } from '../testing/moves'

function having(condition, given, vex = {}) {
  const bench = duel({ defence: 4, weapons: [{}], ...vex }, { weapons: [{}] })
  give(bench, 'vex', condition, given)
  return bench
}

describe('wng.conditions', () => {
  it.each([
    ['blinded', {}, 'awareness', 7],
    ['blinded', {}, 'willpower', 3],
    ['fear', {}, 'agility', 5],
    ['terror', {}, 'agility', 5],
    ['hindered', { value: 3 }, 'agility', 6],
    ['poisoned', {}, 'agility', 5],
  ])('%s %j makes DN 3 of %s into %i', (condition, given, what, dn) => {
    expect(dnOfTest(having(condition, given), 'vex', what)).toBe(dn)
  })

  it.each([
    ['prone', {}, 5, 2],
    ['prone', {}, 6, 5],
    ['restrained', {}, 6, 2],
    ['vulnerable', { value: 1 }, 6, 3],
    ['vulnerable', { value: 9 }, 6, 1],
  ])('%s %j at %i m makes Defence 4 into %i', (condition, given, distance, defence) => {
    expect(dnToHit(having(condition, given), 'ork', 'vex', 'w1', { distance })).toBe(defence)
  })

  it('Bleeding names itself as it deals its Mortal Wounds', () => {
    expect(having('bleeding', { value: 2 }).next().outcomes).toContain('vex: Bleeding deals 2 Mortal Wounds')
  })

  it('one condition stacks by value; of different ones, the worst holds', () => {
    const bench = having('hindered', { value: 2 })
    for (const condition of ['hindered', 'fear', 'vulnerable', 'restrained']) give(bench, 'vex', condition)
    expect([dnOfTest(bench, 'vex'), dnToHit(bench, 'ork', 'vex')]).toEqual([6, 2])
  })

  it.each(['hindered', 'staggered', 'vulnerable'])('%s ends with its holder’s next turn', (condition) => {
    const bench = having(condition)
    give(bench, 'ork', condition)
    const left = () =>
      [turns(bench, 1), ...['vex', 'ork'].filter((who) => conditions(bench, who).length)].join(' ')
    expect([left(), left(), left()]).toEqual(['1ork vex ork', '2vex vex', '2ork'])
  })

  it.each(['blinded', 'fear', 'terror', 'frenzied', 'poisoned', 'prone', 'restrained'])(
    '%s outlasts a minute',
    (condition) => {
      const bench = having(condition)
      bench.play({ type: 'wait' })
      expect(conditions(bench, 'vex')).toEqual([condition])
    },
  )

  it.each([
    ['fear', []],
    ['terror', []],
    ['poisoned', ['poisoned']],
  ])('after the scene, %s leaves %j', (condition, after) => {
    const bench = having(condition)
    bench.play({ type: 'end-fight' })
    expect(conditions(bench, 'vex')).toEqual(after)
  })

  it.each([
    ['bleeding', 'toughness', 4, 'vex', {}],
    ['bleeding', 'medicae', 3, 'doc', {}],
    ['fear', 'leadership', 4, 'doc', { value: 2 }],
    ['terror', 'leadership', 3, 'doc', {}],
    ['frenzied', 'willpower', 3, 'vex', {}],
    ['burning', 'athletics', 3, 'vex', {}],
    ['poisoned', 'toughness', 2, 'vex', { dn: 2 }],
    ['poisoned', 'medicae', 4, 'doc', { dn: 4 }],
  ])('%s ends on %s DN %i, by %s', (condition, tested, dn, who, given) => {
    const bench = new Bench({ vex: { player: true }, doc: { player: true } })
    give(bench, 'vex', condition, given)
    const needed = dn + (condition === 'poisoned' && who === 'vex' ? 2 : 0)
    const remains = (n) => {
      bench.manoeuvre('end-condition', who, { remedy: `vex-1/${condition}/${tested}`, ...icons(n) })
      return conditions(bench, 'vex').includes(condition)
    }
    expect([remains(needed - 1), remains(needed)]).toEqual([true, false])
    expect(conditions(bench, 'vex')).toEqual(condition === 'burning' ? ['prone'] : [])
  })

  it('Bleeding (n) is n Mortal Wounds at the end of its turn', () => {
    const bench = having('bleeding', { value: 2 })
    const left = () => [turns(bench, 1), bench.gauge('vex')].join(' ')
    expect([left(), left(), left()]).toEqual(['1ork 3', '2vex 3', '2ork 1'])
  })

  it('Blinded is +4 DN in combat, in place of vision penalties', () => {
    expect(dnToHit(having('blinded'), 'vex', 'ork', 'w1', { vision: 'dark' })).toBe(6)
  })

  it('Terror also flees', () => {
    expect([having('terror').comingUp(), having('fear').comingUp()]).toEqual([['vex flees in Terror.'], []])
  })

  it('Frenzied is +1 Strength, must attack all-out, and is immune to Fear and Pinned', () => {
    const bench = having('fear')
    for (const condition of ['frenzied', 'fear', 'pinned']) give(bench, 'vex', condition)
    expect([conditions(bench, 'vex'), bench.ruling('test', 'vex', { what: 'strength' }).sums]).toEqual([
      ['frenzied'],
      [4],
    ])
    expect(bench.attack('vex', 'ork', { way: 'standard', ...icons(0) }, 'unarmed').warnings).toEqual([
      'vex is Frenzied, and must attack all-out',
    ])
  })

  it.each([
    [4, ['burning']],
    [3, ['burning', 'hindered']],
  ])(
    'On Fire is 1d3 Mortal Wounds as its turn starts; %i Icons at DN 3, +1 for the Wounds, leave %j',
    (n, after) => {
      const bench = having('burning')
      bench.next()
      bench.next({ amount: 2, ...icons(n) })
      expect([bench.gauge('vex'), conditions(bench, 'vex')]).toEqual([3, after])
    },
  )

  it('Prone crawls until it stands', () => {
    const bench = having('prone')
    expect(bench.manoeuvre('move', 'vex').outcomes).toEqual(['Crawl 3 m'])
    bench.manoeuvre('stand', 'vex')
    expect(conditions(bench, 'vex')).toEqual([])
  })

  it.each([
    ['restrained', 'walk', ['vex cannot do this: Restrained', 'Move 6 m']],
    ['prone', 'walk', ['vex cannot do this: Prone', 'Move 6 m']],
    ['staggered', 'walk', ['Move 3 m']],
    ['staggered', 'run', ['vex cannot do this: Staggered', 'Run 6 m']],
    ['staggered', 'sprint', ['vex cannot do this: Staggered', 'Sprint 9 m']],
  ])('%s, a %s tells %j', (condition, pace, outcomes) => {
    expect(having(condition).manoeuvre('move', 'vex', { pace }).outcomes).toEqual(outcomes)
  })
})
