import { describe, expect, it } from 'vitest'
import { translate } from '../../../locales/translate'
import { characteristic, movement } from '../characteristics'
import { AXE, critical, lift, party, PISTOL, rest, stateOf, target } from '../wounds/testing/gm'

const RIFLE = { name: 'Rifle', class: 'basic', range: 30 }
const SHIELD = { name: 'Shield', class: 'melee', qualities: ['Shield'] }
const [WITH_AXE, WITH_PISTOL, WITH_RIFLE, WITH_SHIELD] = ['w1', 'w2', 'w3', 'w4']

function without(injury, sides = ['right'], kael = {}) {
  const weapons = [AXE, PISTOL, RIFLE, SHIELD]
  const bench = party({ ws: 40, bs: 41, weapons, skills: { Dodge: 0 }, ...kael })
  for (const side of sides) bench.ruling('injury', 'kael', { injury, side })
  return bench
}

const swing = (bench, weapon, given) =>
  bench.preview({ type: 'attack', who: 'kael-1', target: 'vex-1', weapon }, { test: 90, ...given })
const paces = (bench) => Object.values(movement(bench.fighter('kael')))

describe.each(['hand', 'arm'])('injury.%s', (part) => {
  it('gives −20 to tests that need two hands, once', () => {
    for (const sides of [['left'], ['left', 'right']]) {
      expect([target(without(part, sides), 's', ['two-hands']), target(without(part, sides), 's')]).toEqual([
        10, 30,
      ])
    }
  })

  it('allows no two-handed weapon', () => {
    expect(swing(without(part), WITH_RIFLE).warnings).toEqual(['kael cannot wield a two-handed weapon'])
    expect(swing(without(part), WITH_PISTOL).warnings).toEqual([])
  })

  it.each([
    ['right', false, 20],
    ['left', false, 40],
    ['left', true, 20],
  ])('on the %s (left-handed: %s), makes a WS 40 attack one of %i', (side, leftHanded, needed) => {
    expect(swing(without(part, [side], { leftHanded }), WITH_AXE).needs).toEqual([needed])
  })

  it('leaves shooting alone, and is not added to the off hand’s own −20', () => {
    expect(swing(without(part), WITH_PISTOL).needs).toEqual([41])
    expect(swing(without(part), WITH_AXE, { 'off-hand': true }).needs).toEqual([20])
  })

  it.each([
    [99, -20],
    [100, -10],
    [200, 0],
    [900, 0],
  ])('%i XP spent since make the penalty %i', (since, penalty) => {
    const bench = without(part, []).set('kael', { xp: 450 })
    bench.ruling('injury', 'kael', { injury: part })
    bench.ruling('adjust', 'kael', { xp: 450 + since })
    expect(swing(bench, WITH_AXE).needs).toEqual([40 + penalty])
  })

  it('on both sides allows no weapon, until one is replaced', () => {
    const bench = without(part, ['right', 'left'])
    expect(swing(bench, WITH_AXE).warnings).toEqual(['kael has no hand to hold a weapon'])
    lift(bench, 'kael', 'Right')
    expect([swing(bench, WITH_AXE).warnings, swing(bench, WITH_AXE).needs]).toEqual([[], [40]])
  })
})

describe('injury.hand', () => {
  it('still takes a shield', () => expect(swing(without('hand'), WITH_SHIELD).warnings).toEqual([]))

  it('is recorded with its side, date and cause, and no time heals it', () => {
    const bench = party({ t: 90 }).edit(({ world }) => (world.clock = 5_000))
    critical(bench, 'explosive', 'leftArm', 5, { test: 100 })
    bench.play({ type: 'end-fight' })
    rest(bench, 99, 'week', { care: 'tended' })
    const [{ id, side, since, cause }] = stateOf(bench).conditions
    expect([id, side, since]).toEqual(['hand', 'left', 5_000])
    expect(translate('en', cause)).toBe('critical 5 (Explosive, Left arm)')
  })
})

describe('injury.arm', () => {
  it('takes no shield', () => {
    expect(swing(without('arm'), WITH_SHIELD).warnings).toEqual(['kael has no arm for a shield'])
  })

  it('counts as lost while it is broken', () => {
    const bench = without('arm', [], { t: 90 })
    critical(bench, 'impact', 'leftArm', 7)
    expect(swing(bench, WITH_RIFLE).warnings).toEqual(['kael cannot wield a two-handed weapon'])
  })
})

describe('injury.eye', () => {
  it('makes BS 41 into 31, and costs attacks nothing more', () => {
    const bench = without('eye')
    expect(characteristic(bench.fighter('kael'), 'bs')).toBe(31)
    expect([swing(bench, WITH_PISTOL).needs, swing(bench, WITH_AXE).needs]).toEqual([[31], [40]])
  })

  it('gives −20 to tests that rely on sight', () => {
    const bench = without('eye')
    expect([target(bench, 'per', ['sight']), target(bench, 'per', ['hearing'])]).toEqual([10, 30])
  })

  it('a second wound takes the other eye and blinds, until one is replaced', () => {
    const bench = without('eye')
    bench.ruling('injury', 'kael', { injury: 'eye' })
    expect(bench.tags('kael')).toEqual(['Right eye lost', 'Left eye lost', 'Blinded'])
    expect([target(bench, 'bs'), target(bench, 'ws')]).toEqual([undefined, 10])
    lift(bench, 'kael', 'Left eye')
    expect([bench.tags('kael'), target(bench, 'bs')]).toEqual([['Right eye lost'], 31])
  })
})

describe.each(['foot', 'leg'])('injury.%s', (part) => {
  it('halves 3/6/9/18 to 2/3/5/9', () => {
    expect([paces(without(part, [])), paces(without(part))]).toEqual([
      [3, 6, 9, 18],
      [2, 3, 5, 9],
    ])
  })

  it('gives −20 to tests of mobility', () => {
    expect([target(without(part), 'ag', ['mobility']), target(without(part), 'ag')]).toEqual([10, 30])
  })

  it('on both sides halves once, and tells the GM that it cannot walk', () => {
    const bench = without(part)
    expect(bench.ruling('injury', 'kael', { injury: 'foot', side: 'left' }).outcomes).toContain(
      'kael cannot walk unaided',
    )
    expect([paces(bench), target(bench, 'ag', ['mobility'])]).toEqual([[2, 3, 5, 9], 10])
  })
})

const shotAt = (bench, given) => bench.attack('vex', 'kael', { test: 5, ...given }, 'w2')

describe('injury.foot', () => {
  it('gives −20 to Dodge', () => expect(shotAt(without('foot')).needs).toEqual([30, 10]))
})

describe('injury.leg', () => {
  it('allows no Dodge, against an attack or when one is called for', () => {
    expect([shotAt(without('leg')).needs, target(without('leg'), 'dodge')]).toEqual([[30], undefined])
  })

  it('only warns if the GM allows one', () => {
    const card = shotAt(without('leg'), { how: 'dodge' })
    expect([card.needs, card.warnings]).toEqual([[30, 10], ['kael cannot do this: Leg']])
  })
})

describe('injury.deaf', () => {
  it('fails tests that rely on hearing, and no others', () => {
    const bench = party()
    bench.ruling('injury', 'kael', { injury: 'deaf' })
    expect([target(bench, 'per', ['hearing']), target(bench, 'per', ['sight'])]).toEqual([undefined, 30])
    expect(bench.ruling('test', 'kael', { 'relies/any': ['hearing'] }).outcomes).toContain('kael: Failed')
  })

  it('is one injury, whatever caused it', () => {
    const bench = party({ t: 90 })
    bench.ruling('injury', 'kael', { injury: 'deaf' })
    critical(bench, 'explosive', 'head', 5)
    expect(bench.tags('kael').filter((tag) => tag === 'Deafened')).toHaveLength(1)
  })
})
