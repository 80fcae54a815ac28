import { Bench } from '../../testing/bench'

/** Too steady to be shaken, and too hardy to die by the way. */
export const VETERAN = { class: 'elite', resilience: 5, wounds: 40, shock: 20, determination: 0, resolve: 60 }

/** Enough Icons for any DN in these tests from a pool of 6, with no six to shift. */
export const SURE_HIT = { wrath: 4, pool: 4 }

/** The table of damage gives nothing more. */
export const NO_MISHAP = { d66: [1, 1] }

/**
 * Vex, whose turn it is, stands 13 m from a wagon with one gun. Its pilot, gunner and rider are aboard, unless given
 * as null. Every pool that matters has 6 dice.
 */
export function convoy({ traits = [], vehicle, ...wagon } = {}, { vex, ...others } = {}, options = {}) {
  const skills = { ballistic: 3, weapon: 3, pilot: 3, tech: 3 }
  const seats = { pilot: 'driver', gunner: 'crew-1', rider: 'passenger' }
  const aboard = Object.keys(seats).filter((name) => others[name] !== null)
  const bystanders = Object.fromEntries(Object.entries(others).filter(([name]) => !(name in seats)))
  const bench = new Bench(
    {
      vex: { ...VETERAN, player: true, skills, weapons: [{}], ...vex },
      wagon: {
        speed: 25,
        resilience: 14,
        wounds: 16,
        size: 'average',
        weapons: [{ name: 'Cannon' }],
        ...wagon,
        vehicle: { manoeuvrability: 3, passengers: 20, traits, ...vehicle },
      },
      ...Object.fromEntries(
        aboard.map((name) => [name, { ...VETERAN, initiative: 4, skills, weapons: [{}], ...others[name] }]),
      ),
      ...bystanders,
    },
    options,
    null,
  )
  for (const name of aboard) bench.play({ type: 'get-in', who: bench.idOf(name) }, { seat: seats[name] })
  bench.play({ type: 'start-fight' })
  return bench
}

/** Gives a foe the turn, with all its actions. */
export function turnOf(bench, name) {
  return bench.edit(({ fight }) => {
    fight.encounter.acting = bench.idOf(name)
    fight.combatants[bench.idOf(name)].stance.spent = []
  })
}

export function driven(bench, given) {
  bench.manoeuvre('drive', 'pilot', given)
  return bench
}

export function fire(bench, given, who = 'gunner', weapon = 'w1') {
  return bench.attack(who, 'vex', given, `wagon-1/${weapon}`)
}

/** Deals the wagon so many Wounds, and gives this result on its table of damage. */
export function hole(bench, wounds, result = 11, given = {}) {
  const d66 = [Math.floor(result / 10), result % 10]
  return bench.ruling('damage', 'wagon', { amount: wounds, kind: 'wounds', 'mishap/d66': d66, ...given })
}

/** Ends the round. `given` answers the card on which it ends. */
export function endRound(bench, given) {
  bench.edit(({ fight }) => {
    for (const each of Object.values(fight.combatants)) each.acted = each.begun = fight.encounter.round
  })
  return bench.next(given)
}

export function offersOf(bench, name) {
  return bench.rules.manoeuvres(bench.fighter(name), null).map(({ action }) => action.id)
}
