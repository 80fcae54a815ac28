import { describe, expect, it } from 'vitest'
import { everyone } from '../../fight/fighter'
import { AttackValues } from '../../forecast/attack-values'
import { runToEnd } from '../../forecast/auto-player'
import { forecast } from '../../forecast/forecast'
import { worthAttacking } from '../../forecast/riding'
import { FAMILIES, gun, tankFight } from '../testing/vehicles'

describe.each(FAMILIES)('the forecast, in the %s family', (family) => {
  const winsWith = (weapon, more) => {
    const unarmed = { weapons: [], wounds: 1, s: 0 }
    const foe = { bs: 90, wounds: 30, armour: 6, weapons: [weapon] }
    const bench = tankFight(family, {
      foe,
      driver: unarmed,
      gunner: unarmed,
      loader: unarmed,
      rider: unarmed,
      ...more,
    })
    const { won, lost } = runToEnd(forecast(bench.situation, 5, { end: 5 }))
    return { won, lost }
  }

  it('kills with the vehicle’s guns one who cannot get through its armour', () => {
    const tank = { weapons: [gun(40, { mount: 'turret', post: 1 })] }
    expect(winsWith(gun(20), { tank })).toEqual({ won: 0, lost: 5 })
  })

  it('shoots at those on foot before a vehicle that it cannot hurt', () => {
    const bench = tankFight(family, {
      foe: { weapons: [gun(20), gun(50)] },
      guard: {},
      scout: { side: 'party', weapons: [gun(20)] },
    })
    const values = new AttackValues(everyone(bench.situation))
    const targetsOf = (who, names) =>
      worthAttacking(
        bench.fighter(who),
        names.map((name) => bench.fighter(name)),
        values,
      ).map(({ name }) => name)
    expect(targetsOf('scout', ['tank', 'guard'])).toEqual(['guard'])
    expect(targetsOf('scout', ['tank'])).toEqual(['tank'])
    expect(targetsOf('foe', ['tank', 'guard'])).toEqual(['tank', 'guard'])
  })

  it('lets a heavy enough gun blow it up, with those aboard', () => {
    const tank = { weapons: [gun(1, { mount: 'turret', post: 1 })] }
    expect(winsWith(gun(100), { tank })).toEqual({ won: 5, lost: 0 })
  })
})
