import { Bench as D100Bench } from '../../../d100/testing/bench'
import { Bench as WngBench } from '../../../wng/testing/bench'

export const points = (...numbers) => numbers.flatMap((x, n) => (n % 2 ? [] : { x, y: numbers[n + 1] }))
export const wall = (...numbers) => ({ kind: 'wall', points: points(...numbers) })
export const cover = (value, ...numbers) => ({ kind: 'cover', value, points: points(...numbers) })
export const zone = (kind, ...numbers) => ({ kind: 'zone', zone: kind, points: points(...numbers) })

export function move(bench, name, to, free = false, given = {}) {
  return bench.play({ type: 'move-figure', who: bench.idOf(name), path: points(...to), free }, given)
}

/** `places` maps a name to its column and row. */
export function laidOut(bench, places, sketches = [], metres = 1) {
  bench.play({ type: 'start-map', id: 'map', grid: { columns: 40, rows: 40, metres }, sketches: [] })
  for (const [name, place] of Object.entries(places)) move(bench, name, place, true)
  for (const [n, sketch] of sketches.entries()) bench.play({ type: 'draw', id: `d${n}`, sketch })
  return bench
}

export const GUN = { class: 'basic', damage: '1d10+3', range: 30 }
const SWORD = { class: 'melee', damage: '1d10' }
const GRENADE = { class: 'thrown', damage: '1d10', range: 20, qualities: ['Blast (3)'] }
const FLAMER = { class: 'basic', damage: '1d10', range: 10, qualities: ['Flame', 'Spray'] }
export const KIT = { wounds: 40, weapons: [GUN, SWORD, GRENADE, FLAMER] }
export const d100 = (places, sketches = [], metres = 1) =>
  laidOut(
    new D100Bench({ kael: { ...KIT, player: true }, mara: { ...KIT, player: true }, orc: KIT, grot: KIT }),
    { mara: [0, 39], grot: [39, 39], ...places },
    sketches,
    metres,
  )

export const WNG_KIT = {
  speed: 6,
  wounds: 40,
  weapons: [
    { kind: 'ranged', range: [12, 24, 36] },
    { kind: 'melee' },
    { kind: 'grenade', range: [20, 20, 20], traits: ['Blast (3)'] },
  ],
}
export const wng = (places, sketches = []) =>
  laidOut(
    new WngBench({ kael: { ...WNG_KIT, player: true }, mara: { ...WNG_KIT, player: true }, orc: WNG_KIT }),
    { mara: [0, 39], ...places },
    sketches,
  )

export const attack = (bench, weapon, given = {}) =>
  bench.preview({ type: 'attack', who: 'kael-1', target: 'orc-1', weapon }, given)
export const valueOf = (card, name) => card.asked(name)[0].control.value
export const figureOf = (bench, name) => bench.fighter(name).combatant.figure
export const pair = (bench) => [bench.fighter('kael'), bench.fighter('orc')] as const
