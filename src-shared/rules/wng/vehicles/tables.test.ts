import { describe, expect, it } from 'vitest'
import { conditionsOn, woundsOf } from '../attack/testing/duel'
import { TABLES } from '../tables/replaceable'
import { dnOfTest, dnToHit, give, hurt, icons, lift } from '../testing/moves'
import { convoy, driven, endRound, fire, hole } from './testing/convoy'

const TWO_GUNS = { weapons: [{ name: 'Cannon' }, { name: 'Stubber' }] }

const drive = (bench) => bench.preview({ type: 'manoeuvre', id: 'drive', who: 'pilot-1' })
const speed = (bench) => Number(/Drive (\d+) m/.exec(drive(bench).outcomes.join())[1])
const handling = (bench) => [
  speed(bench),
  dnToHit(bench, 'vex', 'wagon', 'w1'),
  dnOfTest(bench, 'pilot', 'pilot'),
]
const agile = () => driven(convoy({ speed: 24, vehicle: { manoeuvrability: 4 } }))

describe('vehicle.wng-damage: the table', () => {
  it.each([11, 16])('%i is nothing more', (result) => {
    const bench = convoy()
    hole(bench, 2, result)
    expect([woundsOf(bench, 'wagon'), bench.tags('wagon')]).toEqual([2, []])
  })

  it.each([
    [21, 4, ['moving']],
    [22, 3, ['moving', 'out-of-control']],
  ])('%i: a Pilot test at the Wounds dealt, with %i Icons', (result, total, conditions) => {
    const bench = agile()
    const card = hole(bench, 4, result, {
      ...icons(total, 'mishap/1/pilot-1/'),
      ...(total < 4 && { direction: 3 }),
    })
    expect([card.needs[0], conditionsOn(bench, 'wagon')]).toEqual([4, conditions])
  })

  it('21 with no pilot is a failed test', () => {
    const bench = convoy({}, { pilot: null })
    hole(bench, 1, 21)
    expect(conditionsOn(bench, 'wagon')).toEqual(['out-of-control'])
  })

  it('23–24 halves Speed and Manoeuvrability, with +2 DN to pilot; the second time it is immobilised', () => {
    const bench = agile()
    hole(bench, 1, 23)
    expect(handling(bench)).toEqual([12, 2, 5])
    expect(dnOfTest(bench, 'gunner', 'pilot')).toBe(3)
    hole(bench, 1, 24)
    expect(handling(bench)).toEqual([0, 1, 5])
    lift(bench, 'wagon', 'fault')
    expect(handling(driven(bench))).toEqual([24, 4, 3])
  })

  it('25–26 is −1 Manoeuvrability and +1 DN, then 2 of each, then a straight line only', () => {
    const bench = agile()
    hole(bench, 1, 25)
    expect(handling(bench)).toEqual([24, 3, 4])
    hole(bench, 1, 26)
    expect([handling(bench), drive(bench).warnings]).toEqual([[24, 2, 5], []])
    hole(bench, 1, 25)
    expect([handling(bench), drive(bench).warnings]).toEqual([[24, 2, 5], ['Moves only in a straight line']])
  })

  it.each([31, 33])('%i: one weapon loses all its Ammo', (result) => {
    expect(hole(convoy(TWO_GUNS), 1, result, { 'mishap/1/who': 2 }).outcomes).toContain(
      'Stubber: Ammo 10 → 0',
    )
  })

  it('34–41 loses fuel, with 1 Mortal Wound if it burns; the second time it is immobilised', () => {
    const bench = agile()
    expect(hole(bench, 1, 34).outcomes).toContain('Out of fuel in an hour.')
    expect([woundsOf(bench, 'wagon'), speed(bench)]).toEqual([1, 24])
    hole(bench, 1, 41)
    expect(speed(bench)).toBe(0)

    const burning = convoy()
    give(burning, 'wagon', 'burning')
    hole(burning, 1, 36)
    expect(woundsOf(burning, 'wagon')).toBe(2)
  })

  it('42–45 takes 1 off Resilience each time', () => {
    const bench = convoy()
    for (const result of [42, 45]) hole(bench, 1, result)
    hurt(bench, 'wagon', 14, 'soaked', { d66: [1, 1] })
    expect(woundsOf(bench, 'wagon')).toBe(2 + 2)
  })

  it('46–51 sets it On Fire; losing fuel, also 1 Mortal Wound, and 1d3 aboard test Initiative or burn', () => {
    const dry = convoy()
    hole(dry, 1, 46)
    expect([woundsOf(dry, 'wagon'), dry.tags('wagon'), dry.tags('pilot')]).toEqual([1, ['On Fire'], []])

    const bench = convoy()
    hole(bench, 1, 34)
    const picks = { '3/amount': 2, 'pick/1/who': 3, 'pick/2/who': 1 }
    hole(bench, 1, 51, { ...picks, ...icons(2, '3/rider-1/'), ...icons(3, '3/pilot-1/') })
    expect(woundsOf(bench, 'wagon')).toBe(3)
    expect(['pilot', 'gunner', 'rider'].map((name) => conditionsOn(bench, name))).toEqual([
      [],
      [],
      ['burning'],
    ])
  })

  it.each([52, 56])('%i: on a 1 as a round starts, nothing aboard works in that round', (result) => {
    const bench = agile()
    hole(bench, 1, result)
    endRound(bench, { power: 1 })
    expect(speed(bench)).toBe(0)
    expect(fire(bench).warnings).toContain('gunner cannot do this: No power')
    endRound(bench, { power: 2 })
    expect(speed(bench)).toBe(24)
  })

  it('61–63 puts a random weapon out, or destroys it if it was', () => {
    const bench = convoy(TWO_GUNS)
    hole(bench, 1, 61, { 'mishap/1/who': 2 })
    expect(bench.tags('wagon')).toEqual(['Damaged: Stubber'])
    hole(bench, 1, 63, { 'mishap/1/who': 2 })
    expect(bench.tags('wagon')).toEqual(['Past repair: Stubber'])
    expect(hole(convoy({ weapons: [] }), 1, 62).outcomes).toContain('It has no weapon for this to befall')
  })

  it.each([
    [64, {}, 1],
    [65, {}, 1],
    [66, { 'mishap/1/amount': [2, 3] }, 5],
  ])('%i deals Mortal Wounds, with no further roll', (result, dice, mortal) => {
    const bench = convoy()
    expect(hole(bench, 1, result, dice).asked('d66')).toHaveLength(1)
    expect(woundsOf(bench, 'wagon')).toBe(1 + mortal)
  })

  it('can destroy the vehicle', () => {
    expect(hole(convoy(), 16, 64, { explodes: 6 }).outcomes).toContain('wagon explodes')
  })

  it('can be the GM’s own, and a row that rolls again does so once', () => {
    const effects = [{ type: 'mortalWounds', amount: '2' }, { type: 'rollVehicleDamage' }]
    const rows = [{ min: 11, max: 66, label: { en: 'Bang' }, effects }]
    const vehicleDamage = TABLES.find(({ field }) => field === 'vehicleDamage').read(rows, 'mine.json')
    const bench = convoy({}, {}, { vehicleDamage })
    hole(bench, 1, 35)
    expect(woundsOf(bench, 'wagon')).toBe(1 + 2 + 2)
  })
})

describe('vehicle.wng-move: the table of complications', () => {
  function complicated(d6, given) {
    const bench = agile()
    bench.manoeuvre('steady', 'pilot', { wrath: 1, pool: 2, d6, ...given })
    return bench
  }

  it('1 is a loss of control', () => {
    expect(conditionsOn(complicated(1, { direction: 5 }), 'wagon')).toEqual(['moving', 'out-of-control'])
  })

  it('2 rolls for vehicle damage', () => {
    expect(complicated(2, { d66: [4, 2] }).tags('wagon')).toContain('Damaged: Armour holed')
  })

  it('3 is Speed 0 for the next round', () => {
    const bench = complicated(3)
    expect([1, 2].map(() => endRound(bench) && speed(bench))).toEqual([0, 24])
  })

  it('4 is 1 Mortal Wound', () => {
    expect(woundsOf(complicated(4), 'wagon')).toBe(1)
  })

  it('5 halves Manoeuvrability to the end of the next round', () => {
    const bench = complicated(5)
    expect([1, 2].map(() => endRound(bench) && handling(bench)[1])).toEqual([2, 4])
  })

  it('6 is 1 Shock to all aboard', () => {
    const bench = complicated(6)
    expect(['pilot', 'gunner', 'rider', 'vex'].map((name) => bench.fighter(name).state.shock)).toEqual([
      1, 1, 1, 0,
    ])
  })
})
