import { describe, expect, it } from 'vitest'
import { halvesLeft } from '../economy'
import { party, rest, stateOf, wait } from '../wounds/testing/gm'

const BOTH = ['vex-1', 'kael-1']

function inHazard(hazard, kael, given) {
  const bench = party({ wounds: 30, ...kael })
  bench.ruling('hazard', 'kael', { hazard, ...given })
  return bench
}

describe('hazard.fire', () => {
  it('can be given from the list of conditions too', () => {
    const bench = party({})
    bench.ruling('condition', 'kael', { condition: 'burning' })
    expect(bench.comingUp()).toEqual(['kael burns on their turn.'])
  })

  it('burning with TB 3, armour 6 and a die of 7: 4 damage and 1 Fatigue, as its turn starts', () => {
    const bench = inHazard('burning', { armour: 6 })
    expect([bench.gauge('kael'), bench.comingUp()]).toEqual([30, ['kael burns on their turn.']])
    bench.next({ damage: 7, test: 1 })
    expect([bench.acting, bench.gauge('kael'), stateOf(bench).fatigue]).toEqual(['kael', 26, 1])
    expect(bench.next().asked('damage')).toEqual([])
  })

  it('burns with Energy, to the body', () => {
    const bench = inHazard('burning').set('kael', { damage: 30 })
    expect(bench.next({ damage: 5 }).outcomes).toContain('kael: critical 2 (Energy, Body) — Wall of hot air')
  })

  it.each([
    [20, 2],
    [21, 0],
  ])('Willpower 30, less Fatigue, with a roll of %i leaves %i Half Actions', (test, halves) => {
    const bench = inHazard('burning')
    expect(bench.next({ damage: 1, test }).needs).toEqual([20])
    expect(halvesLeft(bench.fighter('kael'))).toBe(halves)
  })

  it('a failed Willpower test costs one turn, and says so', () => {
    const bench = inHazard('burning')
    expect(bench.next({ damage: 1, test: 99 }).outcomes).toContain('kael: Flailing in pain · 1 round')
    bench.next()
    expect(bench.tags('kael')).toEqual(['Fatigue 1', 'On fire'])
  })

  it.each([
    [0, 30, []],
    [0, 31, ['On fire']],
    [20, 50, []],
  ])('putting it out with Agility 50 and the GM’s %i, a roll of %i leaves %j', (other, test, tags) => {
    const bench = party({}, {}, { vex: { player: true, ag: 50 } })
    bench.ruling('hazard', 'vex', { hazard: 'burning' })
    expect(bench.manoeuvre('extinguish', 'vex', { other, test }).needs).toEqual([30 + other])
    expect([bench.tags('vex'), halvesLeft(bench.fighter('vex'))]).toEqual([tags, 0])
  })

  it('standing in fire deals 1d10, against which armour helps', () => {
    const bench = inHazard('in-fire', { armour: 2 })
    const card = bench.next({ damage: 9 })
    expect([card.asked('damage')[0].sides, card.needs, bench.gauge('kael')]).toEqual([10, [], 26])
  })

  it.each([
    ['2d10+1', 8],
    ['6', 3],
    ['hot', 2],
  ])('the GM may set it: “%s” with dice of 5 deals %i', (dice, damage) => {
    const card = inHazard('in-fire', {}, { dice }).next(dice === '6' ? {} : { damage: 5 })
    expect(card.sums).toEqual([damage])
  })

  it('from the second round it tests Agility each round, and once alight it suffers both', () => {
    const bench = inHazard('in-fire', { ag: 45 })
    const rounds = [{}, { test: 45 }, { test: 46 }].map(
      (given) => wait(bench, 1, { damage: 1, ...given }).needs,
    )
    expect([rounds, bench.tags('kael')]).toEqual([
      [[], [45], [45]],
      ['Standing in fire', 'On fire'],
    ])
    expect(wait(bench, 1, { damage: 5 }).sums).toEqual([2, 2])
  })

  it('the GM may stoke it, and its rounds still count', () => {
    const bench = inHazard('in-fire')
    wait(bench, 1, { damage: 1 })
    bench.ruling('hazard', 'kael', { hazard: 'in-fire', dice: '9' })
    const { sums, needs } = wait(bench, 1)
    expect([sums, needs]).toEqual([[6], [30]])
  })

  it.each([
    [30, []],
    [31, ['On fire']],
  ])('hit by a flame weapon, Agility 30 with a roll of %i leaves %j', (test, tags) => {
    const vex = { player: true, weapons: [{ qualities: ['Flame'], range: 20 }] }
    const bench = party({}, {}, { vex })
    bench.attack('vex', 'kael', { 'avoid/test': 99, damage: 1, 'ignite/test': test })
    expect(bench.tags('kael')).toEqual(tags)
  })

  it.each(['in', 'after'])('burns several at once %s a fight, each once a round', (when) => {
    const bench = inHazard('burning', {}, { who: BOTH })
    if (when === 'after') bench.leaveFight()
    const card = wait(bench, 3, { damage: 5, test: 99 })
    expect([bench.gauge('vex'), bench.gauge('kael'), card.needs.length]).toEqual([4, 24, 6])
  })

  it('takes each round’s Willpower test before the fight has begun, too', () => {
    const bench = inHazard('burning').unstart()
    expect(wait(bench, 2, { damage: 1, test: 99 }).needs).toHaveLength(2)
    expect(bench.tags('kael')).toEqual(['Fatigue 2', 'On fire'])
  })

  it('burns on to the death while the party rests, and then the rest goes on', () => {
    const bench = inHazard('burning')
    rest(bench, 1, 'day', { damage: 10 })
    expect([stateOf(bench).dead, bench.comingUp(), bench.scene.world.clock]).toEqual([true, [], 86_400])
  })

  it('stops a rest early if it neither kills nor ends', () => {
    const bench = inHazard('burning', { t: 100 })
    expect(rest(bench, 1, 'day').outcomes).toContain('Time stops early: someone is still in danger')
    expect(bench.scene.world.clock).toBeLessThan(3_600)
  })

  it.each([
    ['clear', 30, []],
    ['play', 26, ['Fatigue 2']],
    ['keep', 30, ['On fire']],
  ])('at End fight, “%s” leaves %i Wounds and %j', (aftermath, wounds, tags) => {
    const bench = inHazard('burning', {}, { who: BOTH })
    const played = aftermath === 'play' && { rounds: 2, damage: 5, test: 99 }
    const card = bench.play({ type: 'end-fight' }, { aftermath, ...played })
    expect(card.asked('aftermath')).toHaveLength(2)
    expect([bench.leaveFight().gauge('kael'), bench.tags('kael')]).toEqual([wounds, tags])
  })
})
