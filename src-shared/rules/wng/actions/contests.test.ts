import { describe, expect, it } from 'vitest'
import { conditions, dnToHit, duel, hurt, icons, opposed, skirmish, spent, turns } from '../testing/moves'

const grab = (bench, given = opposed(2, 1)) => bench.manoeuvre('grapple', 'vex', given, 'ork')

describe('wng.test', () => {
  it.each([
    [3, 2, 'vex passes'],
    [2, 2, 'vex passes'],
    [1, 2, 'vex fails'],
  ])('opposed, %i Icons against %i: %s', (mine, theirs, outcomes) => {
    expect(duel().ruling('test', 'vex', { opponent: 'ork-1', ...opposed(mine, theirs) }).outcomes).toContain(
      outcomes,
    )
  })

  it.each([
    ['vex', 3],
    ['ork', 1],
  ])('opposed by 2 Icons with %s Wounded, it takes %i', (who, dn) => {
    const bench = duel().set(who, { wounds: 1 })
    expect(bench.ruling('test', 'vex', { opponent: 'ork-1', ...opposed(0, 2) }).needs).toEqual([dn])
  })
})

describe('wng.grapple', () => {
  it.each([
    [2, ['restrained']],
    [1, []],
  ])('for a Combat Action, %i Icons of Strength against 2 leave the target %j', (mine, after) => {
    const bench = duel({ strength: 5 }, { strength: 4 })
    expect(grab(bench, opposed(mine, 2)).sums).toEqual([4, 5])
    expect([conditions(bench, 'ork'), spent(bench, 'vex')]).toEqual([after, ['combat']])
  })

  it('the held are limited to one-handed weapons', () => {
    const bench = duel({}, { weapons: [{ kind: 'melee', traits: ['Two-handed'] }, { kind: 'melee' }] })
    grab(bench)
    const warnings = (weapon) =>
      bench.preview({ type: 'attack', who: 'ork-1', target: 'vex-1', weapon }, icons(0)).warnings.length
    expect(['w1', 'w2'].map(warnings)).toEqual([1, 0])
  })

  it.each([
    [2, []],
    [1, ['restrained']],
  ])('breaking free is the same test and action: %i Icons against 2 leave it %j', (mine, after) => {
    const bench = duel()
    grab(bench)
    bench.next()
    bench.manoeuvre('break-free', 'ork', opposed(mine, 2))
    expect([conditions(bench, 'ork'), spent(bench, 'ork')]).toEqual([after, ['combat']])
  })

  it('the dead hold nobody', () => {
    const bench = duel()
    grab(bench)
    hurt(bench, 'vex', 11)
    expect(conditions(bench, 'ork')).toEqual([])
  })

  it('several at once are a multi-attack, one per arm', () => {
    const grabAll = (who) => skirmish().manoeuvre('grapple', 'a', { who, ...opposed(0, 1) })
    expect([grabAll(['x-1', 'y-1']).needs, grabAll(['x-1', 'y-1']).warnings]).toEqual([[1, 3], []])
    expect(grabAll(['b-1', 'x-1', 'y-1']).warnings).toEqual(['It has only 2 arms, and holds one in each'])
  })

  it.each([
    ['huge', 4],
    ['large', 2],
    ['small', 0],
  ])('Average grabs %s: the target gains %i dice', (size, dice) => {
    expect(grab(duel({}, { size })).sums).toEqual([3 + dice, 3])
  })
})

describe('wng.options', () => {
  it.each([
    [4, ['pinned']],
    [3, []],
  ])(
    'pinning with %i Icons of Ballistic Skill against Resolve 4 leaves %j, and needs a reload',
    (n, after) => {
      const bench = duel({ skills: { ballistic: 2 }, weapons: [{}] }, { resolve: 4 })
      const card = bench.manoeuvre('pin', 'vex', icons(n))
      expect([card.sums, card.needs, conditions(bench, 'ork')]).toEqual([[5], [4], after])
      expect(bench.fighter('vex').state.weapons.w1.trouble).toBe('empty')
    },
  )

  it.each([
    [2, 3],
    [5, 5],
  ])('an interaction attack against a skill of 3 and Resolve %i is DN %i', (resolve, dn) => {
    expect(duel({}, { resolve }).manoeuvre('interact', 'vex').needs).toEqual([dn])
  })

  it.each([
    ['hindered', [4, 1, 1, 1], undefined],
    ['hindered', [4, 4, 1, 1], 1],
    ['vulnerable', [6, 4, 4, 1], 2],
    ['hindered', [6, 6, 6, 1], 3],
  ])('at DN 3, %s on 4 and %j has the value %s', (outcome, pool, value) => {
    const bench = duel({ skills: { intimidation: 2 } })
    bench.manoeuvre('interact', 'vex', { outcome, wrath: 4, pool })
    expect(bench.fighter('ork').combatant.stance.conditions.find(({ id }) => id === outcome)?.value).toBe(
      value,
    )
  })
})

describe('wng.conditions', () => {
  function pinned() {
    const bench = duel({ weapons: [{}] }, { weapons: [{}] })
    bench.manoeuvre('pin', 'vex', icons(2))
    bench.next()
    return bench
  }

  it('Pinned stays in cover, and is +2 DN to shoot the pinner, until the pinner’s next turn starts', () => {
    const bench = pinned()
    expect([dnToHit(bench, 'ork', 'vex', 'w1'), dnToHit(bench, 'ork', 'vex')]).toEqual([4, 2])
    expect(bench.manoeuvre('move', 'ork').warnings).toEqual(['ork cannot do this: Pinned'])
    expect([turns(bench, 1), conditions(bench, 'ork')]).toEqual(['2vex', []])
  })

  it('Pinned ends in a wait too', () => {
    const bench = pinned()
    bench.play({ type: 'wait' }, { unit: 'round' })
    expect(conditions(bench, 'ork')).toEqual([])
  })
})
