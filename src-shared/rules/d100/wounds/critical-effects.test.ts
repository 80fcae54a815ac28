import { describe, expect, it } from 'vitest'
import { characteristic, movement } from '../characteristics'
import { halvesLeft } from '../economy'
import { AXE, critical, lift, party, PISTOL, rest, stateOf, target, wait } from './testing/gm'

const TOUGH = { t: 90 }

describe('wounds.critical', () => {
  it('a duration in rounds runs to the end of the victim’s nth turn', () => {
    const bench = party(TOUGH)
    critical(bench, 'impact', 'body', 5)
    const stunned = [1, 2, 3, 4].map(() => bench.next() && bench.tags('kael').join().includes('Stunned'))
    expect(stunned).toEqual([true, true, true, false])
  })

  it('a duration in hours outlasts the fight, and ends by the clock', () => {
    const bench = party(TOUGH)
    critical(bench, 'rending', 'leftLeg', 5, { 'span/amount': 2 })
    bench.play({ type: 'end-fight' })
    rest(bench, 1, 'hour')
    expect(movement(bench.fighter('kael')).run).toBe(9)
    rest(bench, 1, 'hour')
    expect(movement(bench.fighter('kael')).run).toBe(18)
  })

  it('what lasts until treated is not healed by time', () => {
    const bench = party(TOUGH)
    critical(bench, 'rending', 'leftLeg', 4)
    rest(bench, 50, 'week', { care: 'tended' })
    expect(bench.tags('kael')).toEqual(['Half movement'])
    lift(bench, 'kael', 'Half movement')
    expect(bench.tags('kael')).toEqual([])
  })

  it.each([
    ['for good', 'energy', 7, 'Blinded'],
    ['for hours', 'energy', 6, 'Blinded · 5 hours'],
  ])('blindness %s outlasts blindness for the fight', (_, type, row, tag) => {
    const bench = party(TOUGH)
    bench.ruling('condition', 'kael', { condition: 'blinded', span: 'fight' })
    critical(bench, type, 'head', row, row === 6 ? { 'span/amount': 5 } : { '2/amount': 1 })
    bench.play({ type: 'end-fight' })
    expect(bench.leaveFight().tags('kael')).toContain(tag)
  })

  it('a penalty to all tests spares Toughness', () => {
    const bench = party()
    critical(bench, 'energy', 'head', 1)
    expect(['ws', 'wp', 't'].map((what) => target(bench, what))).toEqual([20, 20, 30])
  })

  it('a penalty to WS and BS adds to Fatigue, and spares the rest', () => {
    const bench = party()
    critical(bench, 'impact', 'head', 2)
    expect(['ws', 'bs', 'wp'].map((what) => target(bench, what))).toEqual([10, 10, 20])
  })

  it.each([
    ['rightArm', [0, 30, 0]],
    ['leftArm', [30, 0, 0]],
  ])('a penalty to the %s gives %j with the main hand, the off hand and both', (location, needs) => {
    const bench = party()
    critical(bench, 'energy', location, 1)
    expect(['main-hand', 'off-hand', 'two-hands'].map((hand) => target(bench, 's', [hand]))).toEqual(needs)
  })

  it('halved characteristics return when their rounds are up', () => {
    const bench = party({ ...TOUGH, ws: 40 })
    critical(bench, 'energy', 'leftArm', 5)
    expect(characteristic(bench.fighter('kael'), 'ws')).toBe(20)
    wait(bench, 1)
    expect(characteristic(bench.fighter('kael'), 'ws')).toBe(40)
  })

  it.each([
    [11, 4],
    [10, 10],
  ])('Fellowship %i, set to a die of 4 only if above 10, becomes %i', (fel, after) => {
    const bench = party({ ...TOUGH, fel })
    critical(bench, 'energy', 'head', 7, { '3/amount': 4 })
    expect(characteristic(bench.fighter('kael'), 'fel')).toBe(after)
  })

  it.each([
    [3, 'Right eye lost'],
    [4, 'Nose lost'],
    [7, 'Fel halved'],
    [8, 'Right ear lost'],
  ])('a roll of %i within a row gives: %s', (face, tag) => {
    const bench = party(TOUGH)
    critical(bench, 'rending', 'head', 6, { 'critical/1/amount': face })
    expect(bench.tags('kael')).toContain(tag)
  })

  it('one Half Action is all that a winded victim has', () => {
    const bench = party()
    critical(bench, 'impact', 'body', 1)
    bench.next()
    expect(halvesLeft(bench.fighter('kael'))).toBe(1)
  })

  it('standing up can take a Full Action', () => {
    const bench = party(TOUGH)
    critical(bench, 'explosive', 'leftLeg', 4)
    bench.next()
    bench.manoeuvre('stand', 'kael')
    expect(halvesLeft(bench.fighter('kael'))).toBe(0)
  })

  it('lifting Prone by hand lifts the trouble of standing too', () => {
    const bench = party(TOUGH)
    critical(bench, 'explosive', 'leftLeg', 4)
    lift(bench, 'kael', 'Prone')
    expect(bench.tags('kael')).not.toContain('Full Action to stand')
  })

  it('one knocked down between fights is up again once time has passed', () => {
    const bench = party(TOUGH).leaveFight()
    critical(bench, 'explosive', 'leftLeg', 2)
    expect(bench.tags('kael')).toContain('Prone')
    rest(bench, 1, 'hour')
    expect(bench.tags('kael')).toEqual([])
  })

  it('the GM says what the hand held, and it can be picked up', () => {
    const bench = party({ weapons: [AXE, PISTOL] })
    expect(critical(bench, 'impact', 'leftArm', 1, { held: 'w2' }).outcomes).toContain('kael: Pistol dropped')
    bench.manoeuvre('pick-up', 'kael')
    expect(bench.attack('kael', 'vex', { test: 90 }, 'w2').warnings).toEqual([])
  })

  it('damaged armour stops less, until it is repaired', () => {
    const bench = party({ armour: 4 })
    critical(bench, 'rending', 'body', 2)
    const through = () =>
      bench.set('kael', { damage: 0 }).ruling('damage', 'kael', { amount: 9, soaked: true })
    expect(through().sums).toEqual([3])
    bench.ruling('adjust', 'kael', { repair: true })
    expect(through().sums).toEqual([2])
  })

  it.each([
    [20, true],
    [21, false],
  ])('a risk of 20%% each round, on a roll of %i: dead is %s', (chance, dead) => {
    const bench = party(TOUGH)
    critical(bench, 'impact', 'body', 7)
    expect(bench.comingUp()).toEqual(['kael: the wound opens on 20% each round.'])
    wait(bench, 1, { chance })
    expect(stateOf(bench).dead).toBe(dead)
  })

  it.each(['in', 'after'])(
    'one who lies still %s a fight runs no risk, and need say so only once',
    (when) => {
      const bench = party(TOUGH)
      critical(bench, 'impact', 'body', 7)
      if (when === 'after') bench.leaveFight()
      wait(bench, 1, { careful: true })
      expect(wait(bench, 3).asked('chance')).toEqual([])
    },
  )

  it('a wound that opens deals its damage inside the armour', () => {
    const bench = party({ ...TOUGH, armour: 8 })
    critical(bench, 'rending', 'body', 7)
    lift(bench, 'kael', 'Blood Loss')
    const { outcomes } = wait(bench, 1, { chance: 1, damage: 5 })
    expect(outcomes).toContain('kael: critical 8 (Impact, Body) — Ruptured inside')
  })

  it('two kinds of wound run a risk each, and the same one twice only one', () => {
    const bench = party({ t: 120 })
    critical(bench, 'impact', 'body', 7)
    for (const levels of [1, 2]) critical(bench, 'rending', 'body', 7, { '1/amount': levels })
    expect(wait(bench, 1, { chance: 100 }).asked('careful')).toHaveLength(2)
  })
})
