import { describe, expect, test } from 'vitest'
import { say } from '../../../locales/message'
import { project } from '../../../player-view/project'
import { blankVehicle as d100Vehicle } from '../../d100/creature'
import { Bench as D100Bench } from '../../d100/testing/bench'
import { blankVehicle as wngVehicle } from '../../wng/creature'
import { Bench as WngBench } from '../../wng/testing/bench'
import { convoy } from '../../wng/vehicles/testing/convoy'
import { engagedWith } from '../engagement'
import { facingTowards } from '../facing'
import { areAdjacent, knownDistance } from '../positions'
import { attack, figureOf, KIT, laidOut, move, valueOf, WNG_KIT, zone } from './testing/laid-out'

const sealed = wngVehicle('truck', 'truck')
sealed.vehicle.traits = [{ id: 'sealed' }]

describe.each([
  ['d100', D100Bench, KIT, d100Vehicle('truck', 'truck'), 'others'],
  ['Wrath & Glory', WngBench, WNG_KIT, sealed, 'caught'],
])('map.vehicles in %s', (_game, Bench, kit, creature, caught) => {
  /** The orc drives. */
  function crewed() {
    const bench = new Bench({ kael: { ...kit, player: true }, orc: kit, grot: kit })
    bench.play({ type: 'add-creatures', id: 'truck', creature, count: 1, side: 'foes' })
    bench.play({ type: 'get-in', who: ['orc-1'] })
    return bench
  }

  /** The truck fills columns and rows 10 to 12, and faces left. */
  function parked(kael, sketches = []) {
    const bench = laidOut(crewed(), { kael, truck: [10, 10], grot: [30, 30] }, sketches)
    bench.play({ type: 'resize-figure', who: 'truck-1', size: 3 })
    return bench
  }
  const struck = (bench) => facingTowards(bench.fighter('truck'), bench.fighter('kael')).initial

  test.each([
    [[0, 11], 'front'],
    [[6, 6], 'front'],
    [[7, 6], 'side'],
    [[11, 20], 'side'],
    [[16, 16], 'side'],
    [[17, 16], 'rear'],
  ])('vehicle.armour: a shot from %j strikes its %s', (kael, facing) => {
    expect(struck(parked(kael))).toBe(facing)
  })

  test('it turns on the spot, and ends a move facing the way that it last went', () => {
    const bench = parked([0, 11])
    bench.play({ type: 'turn-figure', who: 'truck-1', facing: 360 })
    expect([figureOf(bench, 'truck').facing, struck(bench)]).toEqual([0, 'rear'])
    move(bench, 'truck', [12, 10, 12, 12])
    expect(figureOf(bench, 'truck')).toEqual({ x: 12, y: 12, size: 3, facing: 90 })
  })

  test('an occupant has no figure, is measured from it, and is in no melee', () => {
    const bench = parked([0, 11])
    const distance = () => knownDistance(bench.fighter('kael'), bench.fighter('orc'))
    expect([figureOf(bench, 'orc'), distance()]).toEqual([undefined, 10])
    move(bench, 'truck', [1, 10], true)
    expect([distance(), engagedWith(bench.fighter('kael'))]).toEqual([1, []])
    bench.play({ type: 'show-map', players: { shown: true, fog: false } })
    const { figures } = project(bench.situation, [], 'folder').map
    expect(figures.map(({ name }) => name).toSorted()).toEqual(['grot', 'kael', 'truck'])
  })

  test('its hull keeps out a Blast and a zone, until the occupant gets out at its rear', () => {
    const bench = parked([0, 11], [zone('vacuum', 9, 9, 15, 15)])
    const suffocates = () => /vacuum|suffocat/i.test(bench.tags('orc').join())
    expect(valueOf(attack(bench, 'w3', { 'aimed-cell': '10, 12' }), caught)).toEqual(['truck-1'])
    expect(suffocates()).toBe(false)
    bench.play({ type: 'get-out', who: 'orc-1' })
    expect([figureOf(bench, 'orc'), suffocates()]).toEqual([{ x: 13, y: 11, size: 1 }, true])
    expect(areAdjacent(bench.fighter('orc'), bench.fighter('truck'))).toBe(true)
  })

  test('nobody aboard strikes at one who walks away from it', () => {
    const card = move(parked([9, 11]), 'kael', [6, 11])
    expect(card.steps.filter(({ id }) => id?.includes('orc-1'))).toEqual([])
  })

  test('the players see it take the turns of those whom it hides, until they get out', () => {
    const bench = crewed().edit(({ fight }) => (fight.encounter.acting = 'orc-1'))
    const shown = () => project(bench.situation, [], 'folder').fighters
    expect(JSON.stringify(shown())).not.toContain('orc')
    expect(shown().find(({ turn }) => turn === 'acting').name).toBe('truck')
    const label = say('attack.title', { who: 'orc', weapon: 'Knife', target: 'kael' })
    const summary = [{ text: say('damage.dies', { who: 'orc' }), tone: 'harm' }]
    expect(project(bench.situation, [{ label, summary }], 'folder').result).toEqual({
      title: say('players.attacks', { who: 'truck', target: 'kael' }),
      lines: [],
    })
    bench.play({ type: 'get-out', who: 'orc-1' })
    expect(shown().find(({ turn }) => turn === 'acting').name).toBe('orc')
  })

  test('getting in from afar warns', () => {
    expect(parked([0, 11]).play({ type: 'get-in', who: 'kael-1' }).warnings).toContain(
      'kael: truck is out of reach, 10 m away',
    )
  })

  test('with no map, an occupant is as far off as its vehicle', () => {
    const bench = crewed()
    bench.attack('kael', 'truck', { distance: 22 })
    expect(knownDistance(bench.fighter('kael'), bench.fighter('orc'))).toBe(22)
  })
})

const [tank, trukk] = [d100Vehicle('truck', 'truck'), { ...wngVehicle('truck', 'truck'), speed: 12 }]
tank.vehicle.speed = 12

test.each([
  ['vehicle.move', D100Bench, tank],
  ['vehicle.wng-move', WngBench, trukk],
])('%s: a figure’s move is measured against Speed 12', (_key, Bench, creature) => {
  const bench = new Bench({ kael: { player: true }, orc: {} })
  bench.play({ type: 'add-creatures', id: 'truck', creature, count: 1, side: 'party' })
  bench.play({ type: 'get-in', who: 'kael-1' })
  bench.play({ type: 'start-map', id: 'map', grid: { columns: 99, rows: 9, metres: 1 }, sketches: [] })
  move(bench, 'truck', [0, 0], true)
  const isTooFar = (x) =>
    bench
      .preview({ type: 'move-figure', who: 'truck-1', path: [{ x, y: 0 }], free: false })
      .warnings.some((text) => text.includes(`${x} m`))
  expect([12, 24, 90].map(isTooFar)).toEqual([false, false, true])
})

test('map.distance: an Enormous d100 vehicle is 4 m long, and so three cells of 1.5 m to a creature’s two', () => {
  const bench = new D100Bench({ kael: { player: true }, orc: { size: 2 } })
  bench.play({ type: 'add-creatures', id: 'truck', creature: tank, count: 1, side: 'foes' })
  laidOut(bench, {}, [], 1.5)
  expect(['truck', 'orc'].map((name) => figureOf(bench, name).size)).toEqual([3, 2])
})

test('vehicle.wng-ram: on a map, a target that it has not reached warns', () => {
  const bench = laidOut(convoy(), { wagon: [0, 0], vex: [9, 0] })
  expect(bench.manoeuvre('ram', 'pilot', {}, 'vex').warnings).toContain('vex is out of reach, 9 m away')
})

test.each([
  ['d100.disengage', D100Bench, KIT, 'leaves'],
  ['wng.engaged', WngBench, WNG_KIT, 'from'],
])('%s: one who leaves a melee for a vehicle is attacked on the way', (_, Bench, kit, question) => {
  const cast = { kael: { ...kit, player: true }, orc: kit, cart: { side: 'party', vehicle: {} } }
  const boarding = (orc) =>
    laidOut(new Bench(cast), { kael: [10, 10], orc, cart: [11, 10] }).preview({
      type: 'get-in',
      who: 'kael-1',
    })
  const isAttacked = (card) => card.steps.some(({ kind }) => kind === 'roll')
  expect(valueOf(boarding([9, 10]), question)).toEqual(['orc-1'])
  expect([isAttacked(boarding([9, 10])), isAttacked(boarding([5, 10]))]).toEqual([true, false])
})
