import { describe, expect, it } from 'vitest'
import { Bench } from '../testing/bench'
import { conditions, duel, hurt, icons, spent } from '../testing/moves'

function party(options) {
  const hero = { player: true, wounds: 12, rank: 2 }
  const bench = new Bench({ doc: { ...hero, skills: { medicae: 2 } }, vex: hero, kael: hero }, options)
  return bench.set('vex', { wounds: 8, shock: 6, wrath: 1 }).set('kael', { wounds: 8 })
}

describe('wng.recovery', () => {
  it.each([
    [[4, 1, 1, 1], 0],
    [[4, 4, 1, 1], 1],
    [[6, 6, 6, 1], 3],
  ])('Medicae DN 3 on 4 and %j heals %i', (pool, healed) => {
    const bench = party()
    bench.manoeuvre('medicae', 'doc', { wrath: 4, pool }, 'vex')
    expect(bench.gauge('vex')).toBe(4 + healed)
  })

  it('1 Wrath and a Combat Action restore Rank + Tier Shock', () => {
    const bench = party({ tier: '3' })
    bench.next()
    bench.manoeuvre('catch-breath', 'vex')
    expect([bench.fighter('vex').state, spent(bench, 'vex')]).toMatchObject([
      { shock: 1, wrath: 0 },
      ['combat'],
    ])
  })

  it('in a Regroup, a medic heals one patient by their Medicae pool', () => {
    const bench = party().leaveFight()
    bench.command('regroup', { patient: 'kael' })
    expect([bench.gauge('vex'), bench.gauge('kael')]).toEqual([4, 9])
  })

  it('a Respite takes all Wounds and Shock, and Wrath is back to 2', () => {
    const bench = party().leaveFight()
    bench.command('respite')
    expect(bench.fighter('vex').state).toMatchObject({ wounds: 0, shock: 0, wrath: 2 })
  })

  it.each([
    [{ amount: 3, unit: 'day' }, 3 * 86_400, 0],
    [{ amount: 1, unit: 'week', respite: false }, 604_800, 8],
    [{ amount: 2, unit: 'hour' }, 7_200, 8],
  ])('time heals only through a Respite: %j', (given, clock, wounds) => {
    const bench = party().leaveFight()
    bench.command('time', given)
    expect([bench.scene.world.clock, bench.fighter('vex').state.wounds]).toEqual([clock, wounds])
  })

  it.each([
    ['time', { trouble: 'dropped' }, undefined],
    ['regroup', { trouble: 'stuck' }, undefined],
    ['respite', { trouble: 'disabled' }, undefined],
    ['respite', { trouble: 'disabled', unloaded: true }, 'empty'],
    ['respite', { trouble: 'empty' }, 'empty'],
  ])('after %s, a weapon that was %j is %s', (command, was, trouble) => {
    const bench = new Bench({ vex: { player: true, weapons: [{}] } })
    bench.set('vex', { weapons: { w1: { thrown: 0, ...was } } })
    bench.leaveFight().command(command)
    expect(bench.fighter('vex').state.weapons.w1.trouble).toBe(trouble)
  })

  it('shows the point that goes on the Wound past the maximum', () => {
    const { outcomes } = party()
      .set('vex', { wounds: 13 })
      .leaveFight()
      .command('regroup', { patient: 'vex' })
    expect(outcomes).toEqual(
      expect.arrayContaining(['vex heals 5', '(1 of it for damage past the maximum)', 'vex: Wounds 0 → 4']),
    )
  })

  it('Medicae ends Dying', () => {
    const bench = duel()
    hurt(bench, 'vex', 9)
    bench.manoeuvre('medicae', 'vex', icons(4))
    expect(conditions(bench, 'vex')).not.toContain('dying')
  })
})
