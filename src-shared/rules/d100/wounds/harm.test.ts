import { describe, expect, it } from 'vitest'
import { characteristic } from '../characteristics'
import { rulebookOptionsOf } from '../../option-set'
import { OPTION_SET } from '../options'
import { d100 } from '../rule-set'
import { Bench } from '../testing/bench'
import { startingWounds } from './starting-wounds'
import { AXE, critical, party, stateOf } from './testing/gm'

describe('wounds.starting', () => {
  it.each([
    ['void', 3, 9],
    ['feral', 1, 10],
    ['hive', 5, 13],
    ['imperial', 2, 10],
  ])('a %s character whose die shows %i has %i Wounds', (world, face, wounds) => {
    expect(startingWounds(world, face)).toBe(wounds)
  })
})

describe('wounds.types', () => {
  it('is Impact to the body unless the GM says otherwise', () => {
    expect(party().ruling('damage', 'kael', { amount: 11 }).outcomes).toContain(
      'kael: critical 1 (Impact, Body) — Winded',
    )
  })

  it.each([
    ['Energy', 'Stinging burn'],
    ['Explosive', 'Rocked back'],
    ['Impact', 'Barked shin'],
    ['Rending', 'Grazed thigh'],
  ])('%s has a table of its own', (type, name) => {
    const { outcomes } = critical(party(), type.toLowerCase(), 'leftLeg', 1)
    expect(outcomes).toContain(`kael: critical 1 (${type}, Left leg) — ${name}`)
  })
})

describe('wounds.critical', () => {
  const hit = (bench, amount, location, given) =>
    bench.ruling('damage', 'kael', { amount, type: 'rending', location, ...given })

  function withoutAnEye() {
    const bench = party({ t: 50, ws: 40, fate: 1, weapons: [AXE] })
    hit(bench, 10, 'body')
    hit(bench, 3, 'head', { 'critical/2/amount': 3 })
    return bench
  }

  it('10 Wounds: 10 damage has no further effect', () => {
    const bench = party({ t: 50 })
    hit(bench, 10, 'head')
    expect([bench.gauge('kael'), bench.tags('kael')]).toEqual([0, []])
  })

  it('3 more to the head take an eye and Stun, and with TB 5 a die of 3 leaves it conscious', () => {
    expect(withoutAnEye().tags('kael')).toEqual(['Fatigue 3', 'Right eye lost', 'Stunned · 1 round'])
  })

  it('it spends Fate to end the Stun, and attacks at −10', () => {
    const bench = withoutAnEye()
    bench.next()
    bench.manoeuvre('fate-recover', 'kael')
    const card = bench.attack('kael', 'vex', { test: 90 })
    expect([card.needs, card.warnings]).toEqual([[30], []])
  })

  it('5 more to the body make row 8, where a failed Toughness test kills', () => {
    const bench = withoutAnEye()
    expect(hit(bench, 5, 'body', { test: 41 }).outcomes).toContain(
      'kael: critical 8 (Rending, Body) — Chest flayed',
    )
    expect(stateOf(bench).dead).toBe(true)
  })

  it('a pass on row 8 costs 1d10 Toughness for good, 1d10 Fatigue and Blood Loss', () => {
    const bench = withoutAnEye()
    hit(bench, 5, 'body', { test: 40, 'pass/1/amount': 6, 'pass/2/amount': 1 })
    expect(bench.tags('kael')).toEqual(expect.arrayContaining(['Fatigue 4', 'T −6', 'Blood Loss']))
    bench.play({ type: 'end-fight' })
    bench.leaveFight().command('rest', { unit: 'week' })
    expect(characteristic(bench.fighter('kael'), 't')).toBe(44)
  })

  it('counts only what lies beyond Wounds, and stops at row 10', () => {
    expect(hit(party(), 12, 'body').outcomes).toContain(
      'kael: critical 2 (Rending, Body) — Slash along the ribs',
    )
    expect(hit(party(), 99, 'body').outcomes).toContain('kael: critical 10 (Rending, Body) — Cut in two')
  })

  it('applies no row for a hit that adds nothing', () => {
    const bench = party().set('kael', { damage: 13 })
    expect(hit(bench, 0, 'body').outcomes).toEqual([])
  })

  it('takes the type and location of a weapon’s hit', () => {
    const bench = party().set('kael', { damage: 10 })
    const { outcomes } = bench.attack('vex', 'kael', { test: 12, how: 'none', damage: 4 })
    expect(outcomes).toContain('kael: critical 1 (Rending, Left arm) — Cut knuckles')
  })

  it('by the example’s reading, a helmet does not save the eye', () => {
    const bench = party({ armour: 4, t: 50 })
    critical(bench, 'rending', 'head', 3)
    expect(bench.tags('kael')).toContain('Right eye lost')
  })

  it.each([
    [4, [], { head: 4 }],
    [0, ['Fatigue 2', 'Right ear lost'], {}],
  ])('by the rulebook’s reading, with head armour %i row 3 gives %j', (armour, tags, armourLost) => {
    const bench = party({ armour }, rulebookOptionsOf(OPTION_SET))
    critical(bench, 'rending', 'head', 3)
    expect([bench.tags('kael'), stateOf(bench).armourLost]).toEqual([tags, armourLost])
  })
})

describe('wounds.sudden-death', () => {
  it.each([
    [10, false],
    [11, true],
  ])('a nameless enemy with 10 Wounds takes %i: dead is %s', (amount, dead) => {
    const bench = party({}, {}, { thug: {} })
    bench.ruling('damage', 'thug', { amount })
    expect(stateOf(bench, 'thug').dead).toBe(dead)
  })

  it('is named in the working, before the death', () => {
    const { outcomes } = party({}, {}, { thug: {} }).ruling('damage', 'thug', { amount: 11 })
    expect(outcomes.slice(0, 2)).toEqual([
      'Sudden death: any Critical Damage kills, and this is 1',
      'thug dies',
    ])
  })

  it('is off for a player character, until the GM marks it', () => {
    const bench = party()
    bench.ruling('damage', 'kael', { amount: 11 })
    expect(stateOf(bench).dead).toBe(false)
    bench.ruling('adjust', 'kael', { suddenDeath: true })
    bench.ruling('damage', 'kael')
    expect(stateOf(bench).dead).toBe(true)
  })

  it('is off for a named foe', () => {
    const { creature } = party().fighter('kael')
    expect(d100.freshState(creature, { named: true, player: false }).suddenDeath).toBe(false)
  })

  it('can be taken off a nameless enemy', () => {
    const bench = party({}, {}, { thug: {} })
    bench.ruling('adjust', 'thug', { suddenDeath: false })
    expect(bench.ruling('damage', 'thug', { amount: 11 }).outcomes).toContain(
      'thug: critical 1 (Impact, Body) — Winded',
    )
  })
})

describe('wounds.stunned', () => {
  function stunned() {
    const bench = party({ weapons: [AXE], skills: { Dodge: 0 } })
    bench.ruling('condition', 'kael', { condition: 'stunned' })
    return bench
  }

  it.each(['w1', 'w2'])('is +20 to hit with %s, and makes no Dodge or Parry', (weapon) => {
    expect(stunned().attack('vex', 'kael', { test: 50, damage: 1 }, weapon).needs).toEqual([50])
  })

  it('is not Helpless: a blow can miss, and its damage is rolled once', () => {
    expect(stunned().attack('vex', 'kael', { test: 51 }).outcomes).toContain('Misses kael')
    expect(stunned().attack('vex', 'kael', { test: 50, damage: 7 }).sums).toEqual([4])
  })

  it('is no longer engaged in melee', () => {
    const bench = party()
    expect(bench.attack('vex', 'kael', { 'into-melee': true, test: 90 }, 'w2').needs).toEqual([10])
    bench.ruling('condition', 'kael', { condition: 'stunned' })
    expect(bench.attack('vex', 'kael', { test: 90 }, 'w2').needs).toEqual([50])
  })

  it('loses its turn, is warned if it acts, and recovers at that turn’s end', () => {
    const bench = stunned()
    expect(bench.next().warnings).toEqual(['kael loses the turn: Stunned'])
    expect(bench.attack('kael', 'vex', { test: 90 }).warnings).toEqual(['kael can take no actions: Stunned'])
    bench.next()
    expect(bench.tags('kael')).toEqual([])
  })

  it('fails a Dodge that the GM calls for, unless the GM overrules', () => {
    expect(stunned().ruling('test', 'kael', { what: 'dodge' }).needs).toEqual([])
    expect(stunned().ruling('test', 'kael', { what: 'dodge', overrule: true }).needs).toEqual([30])
  })

  it('ends for one who falls into a Frenzy', () => {
    const bench = stunned()
    bench.ruling('condition', 'kael', { condition: 'frenzied' })
    expect(bench.tags('kael')).toEqual(['Frenzy'])
  })
})

describe('table.surplus-penetration', () => {
  it.each([10, 999])('damage 9 at Pen %i against armour 4 and TB 3 deals 6', (penetration) => {
    const gun = { class: 'pistol', damage: '9', penetration: String(penetration) }
    const bench = new Bench({ vex: { player: true, weapons: [gun] }, thug: { armour: 4, wounds: 20 } })
    bench.attack('vex', 'thug', { test: 5, how: 'none' })
    expect(bench.gauge('thug')).toBe(14)
    bench.ruling('damage', 'thug', { amount: 9, soaked: true, penetration })
    expect(bench.gauge('thug')).toBe(8)
  })
})
