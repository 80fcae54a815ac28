import { describe, expect, it } from 'vitest'
import { characteristic, movement, toughnessBonus } from '../characteristics'
import { AXE, critical, party, PISTOL, rest, stateOf, target, wait } from './testing/gm'

const drain = (bench, key, amount, given) =>
  bench.ruling('drain', 'kael', { characteristic: key, amount, ...given })
const valueOf = (bench, key) => characteristic(bench.fighter('kael'), key)
const toughness = (bench) => [valueOf(bench, 't'), toughnessBonus(bench.fighter('kael'))]

describe('wounds.characteristic', () => {
  it('Toughness 42 takes 5 and is 37, TB 3; three hours later it is 40, TB 4', () => {
    const bench = party({ t: 42 })
    drain(bench, 't', 5)
    expect([...toughness(bench), bench.gauge('kael')]).toEqual([37, 3, 10])
    rest(bench, 3, 'hour')
    expect(toughness(bench)).toEqual([40, 4])
    rest(bench, 1, 'day')
    expect([...toughness(bench), bench.tags('kael')]).toEqual([42, 4, []])
  })

  it('never goes below 0, so the first hour brings back a point', () => {
    const bench = party()
    drain(bench, 'ws', 99)
    expect(valueOf(bench, 'ws')).toBe(0)
    rest(bench, 1, 'hour')
    expect(valueOf(bench, 'ws')).toBe(1)
  })

  it('is floored once, after Frenzy: Strength 30, +10 and 35 damage is 5', () => {
    const bench = party()
    bench.ruling('condition', 'kael', { condition: 'frenzied' })
    drain(bench, 's', 35)
    expect(valueOf(bench, 's')).toBe(5)
  })

  it('does not return if it is permanent', () => {
    const bench = party()
    drain(bench, 's', 5, { permanent: true })
    rest(bench, 9, 'week')
    expect(valueOf(bench, 's')).toBe(25)
  })

  it('returns 1 point an hour to each characteristic, however many wounds it took', () => {
    const bench = party()
    for (const key of ['s', 's', 'ag']) drain(bench, key, 2)
    for (const minutes of [90, 90]) rest(bench, minutes, 'minute')
    expect([valueOf(bench, 's'), valueOf(bench, 'ag')]).toEqual([29, 30])
  })

  it('does not grow when its fight is paused ahead of the campaign’s clock', () => {
    const bench = party()
    bench.play({ type: 'wait' }, { amount: 2 })
    drain(bench, 's', 5)
    rest(bench, 1, 'minute')
    expect(valueOf(bench, 's')).toBe(25)
  })

  it('returns on the hour however the time has passed', () => {
    const bench = party()
    drain(bench, 's', 5)
    rest(bench, 59, 'minute')
    bench.play({ type: 'wait' }, { amount: 2 })
    expect(valueOf(bench, 's')).toBe(26)
  })

  it('moves all that uses the bonus', () => {
    const bench = party({ weapons: [{ ...AXE, addsStrength: true }] }).set('kael', { fatigue: 3 })
    for (const key of ['s', 'ag']) drain(bench, key, 1)
    expect(movement(bench.fighter('kael')).run).toBe(12)
    expect(bench.attack('kael', 'vex', { test: 1, how: 'none', damage: 5 }).sums).toEqual([4])
    drain(bench, 't', 1)
    expect(bench.tags('kael')).toContain('Unconscious · 8 min')
    expect(bench.ruling('damage', 'kael', { amount: 5, soaked: true }).sums).toEqual([3])
  })

  it('the bonus follows a penalty to the characteristic, but not one to tests', () => {
    const bench = party({ ag: 45, t: 50 })
    critical(bench, 'impact', 'leftLeg', 5, { '2/amount': 1 })
    expect([movement(bench.fighter('kael')).half, target(bench, 't'), toughness(bench)]).toEqual([
      2,
      40,
      [50, 5],
    ])
  })
})

describe('wounds.characteristic-zero', () => {
  function atZero(key, kael) {
    const bench = party({ weapons: [AXE, PISTOL], ...kael })
    drain(bench, key, 30)
    return bench
  }

  it.each(['ws', 'bs', 'fel'])('%s allows no tests on it', (key) => {
    expect([target(atZero(key), key), target(atZero(key), 'wp')]).toEqual([undefined, 30])
  })

  it.each([
    ['ws', 'w1'],
    ['bs', 'w2'],
  ])('%s allows no attack with it', (key, weapon) => {
    expect(atZero(key).attack('kael', 'vex', {}, weapon).needs).toEqual([])
  })

  it('Toughness kills', () => expect(stateOf(atZero('t')).dead).toBe(true))

  it.each([
    ['s', 'Unconscious: Strength 0'],
    ['ag', 'Paralysed'],
    ['int', 'Coma'],
    ['wp', 'Lost in nightmares'],
  ])('%s leaves it Helpless and without actions (%s), until a point returns', (key, tag) => {
    const bench = atZero(key)
    expect(bench.attack('vex', 'kael', { damage: 1, again: 1 }).needs).toEqual([])
    expect(bench.next().warnings).toEqual([`kael loses the turn: ${tag}`])
    rest(bench, 1, 'hour')
    expect(bench.tags('kael')).not.toContain(tag)
  })

  it('Perception gives −30 to all tests but Toughness', () => {
    const bench = atZero('per', { ag: 45 })
    expect([target(bench, 'ag'), target(bench, 't')]).toEqual([15, 30])
  })

  it('Willpower gives 1 Insanity Point, on waking', () => {
    const bench = atZero('wp')
    expect(stateOf(bench).insanity).toBe(0)
    rest(bench, 2, 'day')
    expect(stateOf(bench).insanity).toBe(1)
  })

  it('Fellowship takes its speech, and its skills', () => {
    const bench = atZero('fel')
    expect([bench.tags('kael'), target(bench, 'charm')]).toEqual([['Fel −30', 'Cannot speak'], undefined])
  })

  it('spares a creature that was printed without the characteristic', () => {
    const bench = party({ int: 0, fel: 0 })
    drain(bench, 's', 1)
    expect(bench.tags('kael')).toEqual(['S −1'])
  })

  it.each([
    ['its rounds are up', (bench) => wait(bench, 2)],
    ['the fight ends', (bench) => bench.play({ type: 'end-fight' })],
    ['it is taken out of the fight', (bench) => bench.play({ type: 'remove', who: 'kael-1' })],
  ])('a paralysis from a passing penalty ends when %s', (_, end) => {
    const bench = party({ ag: 20 })
    critical(bench, 'impact', 'leftLeg', 5, { 'span/amount': 2, '2/amount': 1 })
    expect(bench.tags('kael')).toContain('Paralysed')
    end(bench)
    expect(bench.leaveFight().tags('kael')).toEqual(['Fatigue 1'])
  })

  it('a horde that died of it can be raised by hand', () => {
    const bench = party({}, {}, { mob: { magnitude: 30 } })
    bench.ruling('drain', 'mob', { amount: 30 })
    bench.ruling('adjust', 'mob', { dead: false })
    expect(stateOf(bench, 'mob').dead).toBe(false)
  })
})
