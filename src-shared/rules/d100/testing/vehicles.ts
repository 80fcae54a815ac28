import { Bench } from './bench'

export const FAMILIES = ['first', 'second']

/** A rifle with no range modifier, that deals exactly this much. */
export const gun = (damage, more = {}) => ({ range: 100, damage: String(damage), ...more })

const SEATS = {
  driver: { seat: 'driver' },
  gunner: { seat: 'crew', post: 1 },
  loader: { seat: 'crew', post: 2 },
  rider: { seat: 'passenger' },
}

/**
 * A fight in which `foe` faces `tank`, with a driver, two crew and a rider aboard. The driver is acting. The tank's
 * turret is the gunner's, and its hull gun the loader's.
 */
export function tankFight(family, { tank = {}, profile = {}, traits = [], options, ...others } = {}) {
  const soldier = { bs: 40, ag: 45, wounds: 60, skills: { Drive: 0, Dodge: 0 }, weapons: [gun(5)] }
  const crew = Object.keys(SEATS).map((name) => [name, { ...soldier, ...others[name] }])
  const vehicle = {
    armour: { front: 28, side: 20, rear: 14 },
    speed: 12,
    crew: 2,
    passengers: 4,
    traits: traits.map((id) => ({ id })),
    ...profile,
  }
  const weapons = [
    gun('2d10', { name: 'Cannon', class: 'heavy', mount: 'turret', post: 1, clip: 10 }),
    gun('1d10+4', { name: 'Stubber', class: 'heavy', mount: 'hull', post: 2 }),
  ]
  const foe = { bs: 40, wounds: 60, side: 'party', weapons: [gun(27, { penetration: '4' })], ...others.foe }
  const cast = { driver: null, ...others, ...Object.fromEntries(crew), foe }
  const bench = new Bench(
    { ...cast, tank: { wounds: 30, size: 0, vehicle, weapons, ...tank } },
    { family, ...options },
  )
  for (const name of Object.keys(cast)) bench.set(name, { suddenDeath: false })
  return bench.edit(({ fight }) => {
    for (const [name, seat] of Object.entries(SEATS))
      fight.combatants[`${name}-1`].aboard = { vehicle: 'tank-1', ...seat }
  })
}

/** What the family adds to a Standard Attack. */
export const standardBonus = (family) => (family === 'second' ? 10 : 0)
