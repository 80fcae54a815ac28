import { describe, expect, it } from 'vitest'
import '../../space/map'
import { laidOut, wall } from '../../space/map/testing/laid-out'
import { Bench } from '../testing/bench'
import { stateOf, target } from '../wounds/testing/gm'

const MARINE = { player: true, wp: 45, fel: 40, wounds: 99, fate: 2 }
const pool = (bench) => bench.rules.pools(bench.situation)[0].value

/** Kael leads and is acting; then come Brand and the foe. */
function squad({ cohesion = 4, kael, foe, joined = ['kael'] } = {}) {
  const bench = new Bench(
    { kael: { ...MARINE, ...kael }, brand: MARINE, foe: { ...foe } },
    { cohesion: 'on' },
  )
  bench.command('mission')
  return bench.edit(({ world, fight }) => {
    Object.assign(world.pools, { cohesion, cohesionAtStart: 6 })
    for (const name of joined)
      fight.combatants[`${name}-1`].stance.conditions.push({ id: 'squad-mode', until: { ends: 'fight-end' } })
  })
}

function turns(bench, count, given) {
  for (let turn = 1; turn < count; turn += 1) bench.next()
  return bench.next(given)
}

describe('d100.cohesion', () => {
  it.each([
    [38, 1, { Command: 0 }, 4],
    [45, 6, { Command: 10 }, 8],
    [45, 4, {}, 5],
  ])(
    'Fellowship %i, Rank %i and %j make a pool of %i, which outlasts the fight',
    (fel, rank, skills, size) => {
      const bench = new Bench({ kael: { ...MARINE, fel, skills } }, { cohesion: 'on' })
      bench.command('mission', { rank })
      bench.play({ type: 'end-fight' })
      expect(pool(bench.leaveFight())).toBe(size)
    },
  )

  it('the best Command leads, until the GM names another', () => {
    const brand = { ...MARINE, skills: { Command: 10 } }
    const bench = new Bench({ kael: { ...MARINE, fel: 49 }, brand }, { cohesion: 'on' })
    const mission = (given) => bench.play({ type: 'downtime', id: 'mission' }, given)
    expect(mission().outcomes).toEqual(['brand leads, with Cohesion 6'])
    mission({ leader: 'kael-1' })
    expect(mission().outcomes).toEqual(['kael leads, with Cohesion 4'])
  })

  it('stays between 0 and its start, and a Fate Point may buy 1 back', () => {
    const bench = squad({ cohesion: 0 })
    bench.command('lose-cohesion')
    bench.command('regain-cohesion', { payer: 'brand-1' })
    expect([pool(bench), stateOf(bench, 'brand').fateSpent]).toEqual([1, 1])
    const full = squad({ cohesion: 6 })
    full.command('regain-cohesion')
    expect(pool(full)).toBe(6)
  })

  it.each([
    [6, 'passed'],
    [7, 'failed'],
  ])('with a pool of 6, a challenge of %i is %s', (challenge, result) => {
    expect(squad({ cohesion: 6 }).command('cohesion-challenge', { challenge }).outcomes).toEqual([
      `The challenge is ${result}`,
    ])
  })

  describe('damage', () => {
    const armed = (damage, qualities, joined) =>
      squad({ joined, foe: { bs: 90, weapons: [{ class: 'basic', range: 50, damage, qualities }] } })
    const shoot = (bench, given) => {
      const card = bench.attack('foe', 'kael', { test: 5, how: 'none', ...given })
      return [card.asked('cohesion/test').length, pool(bench)]
    }

    it('a Blast for 13 costs 1 if the leader fails, and no more that round', () => {
      const bench = armed('13', ['Blast (2)'])
      expect(shoot(bench, { 'cohesion/test': 40 })).toEqual([1, 4])
      expect(shoot(bench, { 'cohesion/test': 41 })).toEqual([1, 3])
      expect(shoot(bench)).toEqual([0, 3])
      turns(bench, 3)
      expect(shoot(bench, { 'cohesion/test': 41 })).toEqual([1, 2])
    })

    it.each([
      ['9', ['Blast (2)'], ['kael'], 4],
      ['13', ['Blast (2)'], [], 4],
      ['13', [], ['kael'], 4],
      ['9', ['Devastating (1)'], ['kael'], 3],
    ])(
      '%s with %j, when %j are in Squad Mode, needs no test and leaves %i',
      (damage, qualities, joined, left) => {
        expect(shoot(armed(damage, qualities, joined))).toEqual([0, left])
      },
    )

    it.each([
      ['Accurate', 3],
      ['Devastating (1)', 2],
    ])('10 from an %s weapon and a failed test leave %i', (quality, left) => {
      expect(shoot(armed('10', [quality]), { 'cohesion/test': 99 })).toEqual([1, left])
    })
  })

  describe('modes', () => {
    it('a Full Action enters Squad Mode from the next turn', () => {
      const bench = squad({ joined: [] })
      expect(bench.manoeuvre('squad-mode', 'kael').warnings).toEqual([])
      expect(bench.tags('kael')).toEqual(['Entering Squad Mode · 1 round'])
      turns(bench, 3)
      expect(bench.tags('kael')).toEqual(['Squad Mode'])
      bench.manoeuvre('solo-mode', 'kael')
      expect(bench.tags('kael')).toEqual([])
    })

    it('a challenge enters it at once', () => {
      const bench = squad({ joined: [] })
      bench.manoeuvre('squad-mode', 'kael', { 'at-once': true, challenge: 4 })
      expect(bench.tags('kael')).toEqual(['Squad Mode'])
    })

    it('a failed challenge as a Reaction loses the next turn, and it holds from the turn after', () => {
      const bench = squad({ joined: [] })
      bench.manoeuvre('squad-mode', 'brand', { challenge: 5 })
      expect(bench.next().warnings.join()).toContain('Out of step')
      expect(bench.tags('brand')).not.toContain('Squad Mode')
      turns(bench, 3)
      expect(bench.tags('brand')).toEqual(['Squad Mode'])
    })

    it('warns with no Cohesion, or no Marine near', () => {
      const card = squad({ cohesion: 0, joined: [] }).manoeuvre('squad-mode', 'kael', { supported: false })
      expect(card.warnings).toEqual(['There is not enough Cohesion', 'kael has no Marine in support range'])
    })

    it('an ability spends the pool, and at 0 each is in Solo Mode from its next turn', () => {
      const bench = squad({ cohesion: 1, joined: ['kael', 'brand'] })
      const card = bench.manoeuvre('squad-ability', 'kael', { what: 'Close ranks' })
      expect(card.outcomes).toEqual(['kael: Close ranks', 'Cohesion 1 → 0'])
      bench.next()
      expect([bench.tags('kael'), bench.tags('brand')]).toEqual([['Squad Mode'], []])
    })

    it.each([
      [30, [], 0, ['Squad Mode']],
      [35, [], 1, []],
      [30, [wall(3, 0, 3, 9)], 1, []],
      [120, [], 1, []],
      [125, [], 0, []],
    ])('on a map, a Marine at %i m is asked about only if Rank decides (%#)', (metres, walls, asks, tags) => {
      const places = { kael: [0, 0], brand: [metres / 5, 0], foe: [39, 39] }
      const bench = laidOut(squad({ joined: ['brand'] }), places, walls, 5)
      expect([bench.next().asked('supported').length, bench.tags('brand')]).toEqual([asks, tags])
    })

    it('one out of support range leaves as its turn starts', () => {
      const bench = squad({ joined: ['brand'] })
      bench.next({ supported: false })
      expect(bench.tags('brand')).toEqual([])
    })

    it.each([
      [[], 10],
      [['kael'], 0],
    ])('with %j in Squad Mode, Bolter Mastery gives +%i, and nothing is asked', (joined, bonus) => {
      const weapons = [{ name: 'Boltgun', class: 'basic', range: 100 }]
      const shot = (traits) => squad({ joined, kael: { traits, weapons } }).attack('kael', 'foe')
      const card = shot(['Bolter Mastery'])
      expect([card.needs[0] - shot([]).needs[0], card.asked('attack-if-bolter-mastery-solo')]).toEqual([
        bonus,
        [],
      ])
    })
  })

  describe('Fear', () => {
    it.each([[{ traits: ['Fear (2)'] }], [{ traits: ['Fear (1)'], magnitude: 30 }]])(
      '%j has Willpower 45 test at 25 in Solo Mode, and calls for no Fear test',
      (foe) => {
        const bench = squad({ foe, joined: [] })
        expect([target(bench, 'wp'), target(bench, 'fel')]).toEqual([25, 40])
        expect([bench.comingUp(), bench.ruling('fear', 'foe').needs]).toEqual([[], []])
      },
    )

    it('a hidden foe weighs on nobody in Solo Mode', () => {
      const bench = squad({ foe: { traits: ['Fear (2)'] }, joined: [] })
      bench.play({ type: 'hide', who: 'foe-1' })
      expect(target(bench, 'wp')).toBe(45)
    })

    it('in Squad Mode the leader tests Fear (2) at 35, once, and a failure takes the pool from 5 to 3', () => {
      const bench = squad({ cohesion: 5, foe: { traits: ['Fear (2)'] } })
      expect([target(bench, 'wp'), bench.comingUp()]).toEqual([45, ['foe causes Fear (2): a test is due.']])
      expect(bench.ruling('fear', 'foe', { test: 36 }).needs).toEqual([35])
      expect([pool(bench), bench.tags('kael'), bench.comingUp()]).toEqual([3, ['Squad Mode'], []])
    })
  })

  it('without the Option there is no pool, and a Marine tests Fear as anyone does', () => {
    const bench = new Bench({ kael: MARINE, foe: { traits: ['Fear (2)'] } }).set('kael', { marine: true })
    expect([bench.rules.pools(bench.situation), bench.ruling('fear', 'foe', { test: 1 }).needs]).toEqual([
      [],
      [35],
    ])
  })
})
