import { describe, expect, it } from 'vitest'
import { Bench } from './d100/testing/bench'
import { resolve } from './resolve'

const GUN = { damage: '2d10', rate: { full: 10 } }
const bench = new Bench({ kael: { player: true, bs: 90, weapons: [GUN] }, thug: { wounds: 900 } })
const ATTACK = { type: 'attack', who: 'kael-1', target: 'thug-1', weapon: 'w1' }

const [TEST, DODGE, DAMAGE] = ['shot/1/test', 'shot/1/evade/test', 'shot/1/hit/1/damage']
const d100 = (face) => ({ sides: 100, face })
const A_HIT = { [`${TEST}/1`]: d100(27), [`${DODGE}/1`]: d100(99) }

const attack = (answers, more) =>
  resolve(bench.scene, ATTACK, { options: bench.options, seed: 'one', answers, ...more })
const roll = ({ steps }, id) => steps.find((step) => step.id === id)
const rolls = ({ steps }) => steps.filter(({ kind }) => kind === 'roll')

describe('resolve', () => {
  const burst = { ...A_HIT, mode: { choice: 'full' } }

  it('gives the same result for the same inputs, and other dice for another seed', () => {
    expect(attack(burst)).toEqual(attack(burst))
    expect(rolls(attack(burst, { seed: 'two' }))).not.toEqual(rolls(attack(burst)))
  })

  it('leaves the scene that it was given alone, and shares the records that did not change', () => {
    const before = structuredClone(bench.scene)
    const { scene } = attack(burst)
    expect(bench.scene).toEqual(before)
    expect(scene.statBlocks).toBe(bench.scene.statBlocks)
  })

  it('uses a typed die, marks it, and moves no other', () => {
    const before = attack(burst)
    const [first, second] = roll(before, DAMAGE).dice
    const face = first.face === 7 ? 6 : 7
    const after = attack({ ...burst, [`${DAMAGE}/1`]: { sides: 10, face } })
    expect(roll(after, DAMAGE).dice).toEqual([{ face, source: 'typed' }, second])
    const laterHits = (result) => rolls(result).filter(({ id }) => /hit\/[2-9]/.test(id))
    expect(laterHits(after).length).toBeGreaterThan(5)
    expect(laterHits(after)).toEqual(laterHits(before))
  })

  it.each([
    d100(7),
    { sides: 10, face: 11 },
    { sides: 10, face: 0 },
    { sides: 10, face: 2.5 },
    { choice: 7 },
  ])('rolls a d10 for which %j was typed', (answer) =>
    expect(attack({ ...A_HIT, [`${DAMAGE}/1`]: answer })).toEqual(attack(A_HIT)),
  )

  it.each([
    [13, 13],
    [99, 20],
    [NaN, 1],
  ])('takes a total of %d, typed for 2d10, as %i', (typed, total) => {
    const result = attack({ ...A_HIT, [DAMAGE]: { count: 2, sides: 10, total: typed } })
    expect(roll(result, DAMAGE)).toMatchObject({ total, typedTotal: true })
    expect(result.scene.fight.combatants['thug-1'].is.state.damage).toBe(Math.max(0, total - 3))
  })

  it('drops a total that was typed for other dice', () => {
    expect(attack({ ...A_HIT, [DAMAGE]: { count: 3, sides: 10, total: 13 } })).toEqual(attack(A_HIT))
  })

  it.each(['charge', 3, true, ['full']])('gives a choice its default in place of %j', (choice) => {
    expect(attack({ mode: { choice } })).toEqual(attack({}))
  })

  it.each([
    ['none', []],
    ['players', [DAMAGE]],
    ['all', [DODGE, DAMAGE]],
  ])('with the dice of %s typed, awaits %j', (typedDice, awaited) => {
    const { pending } = attack({ [`${TEST}/1`]: d100(27) }, { typedDice })
    expect(pending.filter((id) => !id.includes('fury'))).toEqual(awaited)
  })

  it('awaits a roll until each die is typed or left to the app, or its total is typed', () => {
    const awaits = (answers) =>
      attack({ ...A_HIT, ...answers }, { typedDice: 'all' }).pending.includes(DAMAGE)
    const one = { [`${DAMAGE}/1`]: { sides: 10, face: 4 } }
    expect(awaits(one)).toBe(true)
    expect(awaits({ ...one, [`${DAMAGE}/2`]: { sides: 10, face: null } })).toBe(false)
    expect(awaits({ [DAMAGE]: { count: 2, sides: 10, total: 9 } })).toBe(false)
  })

  it('rolls 1,000 dice, and refuses more by name', () => {
    const heavy = (qualities) =>
      new Bench({ ogre: { weapons: [{ damage: '1000d10', qualities }] }, thug: {} }).attack('ogre', 'thug', {
        test: 5,
        how: 'none',
      })
    expect(heavy([]).asked('damage')[0].dice).toHaveLength(1_000)
    expect(() => heavy(['Tearing'])).toThrow('A roll holds at most 1,000 dice.')
  })
})
