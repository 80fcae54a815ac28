import { describe, expect, it } from 'vitest'
import { autoPlayer, runToEnd } from '../../forecast/auto-player'
import { copyTable } from '../../forecast/copy'
import { forecast } from '../../forecast/forecast'
import { fighterById } from '../../fight/fighter'
import { tactics } from '../tactics'
import { isMoving } from './stats'
import { convoy, fire, hole, turnOf } from './testing/convoy'

describe('the tactics for a vehicle', () => {
  const gunOf = (bench) => {
    const gunner = bench.fighter('gunner')
    const gun = tactics.attacks(gunner).find(({ mounted }) => mounted)
    return { usable: gun.usable(gunner), ready: gun.ready(gunner) }
  }

  it('decide a fight by its gun', () => {
    const lossesTo = (damage) => {
      const crew = { class: 'troop', wounds: 1, weapons: [], strength: 0 }
      const cast = { vex: { wounds: 5, weapons: [{ damage: 18 }] }, pilot: crew, gunner: crew, rider: null }
      const { situation } = convoy({ weapons: [{ damage }] }, cast)
      return runToEnd(forecast(situation, 20, { end: 10 })).lost
    }
    expect(lossesTo(0)).toBe(0)
    expect(lossesTo(30)).toBeGreaterThan(7)
  })

  it('have the pilot set it in motion', () => {
    const situation = copyTable(turnOf(convoy(), 'pilot').situation)
    tactics.prepare(fighterById(situation, 'pilot-1'), autoPlayer(situation, { face: () => 4 }))
    expect(isMoving(fighterById(situation, 'wagon-1'))).toBe(true)
  })

  it('fire a weapon once a round, and give it up once it is hit', () => {
    const bench = convoy()
    expect(gunOf(bench)).toEqual({ usable: true, ready: true })
    fire(bench, { wrath: 2 }, 'pilot')
    expect(gunOf(bench)).toEqual({ usable: true, ready: false })
    hole(bench, 1, 61)
    expect(gunOf(bench).usable).toBe(false)
  })
})
