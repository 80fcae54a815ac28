import { describe, expect, it } from 'vitest'
import { d100 } from '../rule-set'
import { critical, party, PISTOL, stateOf, wait } from './testing/gm'

const KRAK = { name: 'Krak', class: 'thrown', damage: '1d10+9', type: 'explosive', qualities: ['Blast (2)'] }
const STURDY = { wounds: 30, skills: { Dodge: 0 } }

const crowd = (kael) => party(kael, {}, { thug: { ...STURDY, armour: 2 }, brute: STURDY })
const offered = (card, id) => card.asked(id)[0].control.options.map(({ text }) => text)
const crossings = (bench) => d100.comingUp(bench.situation).flatMap(({ action }) => action ?? [])

describe('wounds.critical', () => {
  it('hurts only the bystanders whom the GM names, through armour and Toughness', () => {
    const bench = crowd()
    critical(bench, 'explosive', 'leftLeg', 9, { near: ['thug-1', 'brute-1'], damage: 7 })
    expect(['vex', 'thug', 'brute'].map((name) => bench.gauge(name))).toEqual([10, 26, 24])
  })

  it('offers only allies where the row says so', () => {
    expect(offered(critical(crowd(), 'explosive', 'head', 10), 'near')).toEqual(['vex'])
  })

  it('takes 1 Magnitude from a horde that stands by', () => {
    const bench = party({}, {}, { mob: { magnitude: 30 } })
    critical(bench, 'explosive', 'leftLeg', 9, { near: ['mob-1'], damage: 10 })
    expect(bench.gauge('mob')).toBe(29)
  })

  it('guesses the facts from the stat block', () => {
    const facts = (kael) =>
      critical(crowd(kael), 'explosive', 'head', 7)
        .asked('if')
        .map(({ control }) => control.value)
    expect(facts({})).toEqual([false, false])
    expect(facts({ weapons: [{ ...PISTOL, clip: 6 }, KRAK] })).toEqual([true, true])
  })

  it('lets a bystander Dodge ammunition that cooks off, unless it is Stunned', () => {
    const bench = crowd({ weapons: [{ ...PISTOL, clip: 6 }] })
    bench.ruling('condition', 'brute', { condition: 'stunned' })
    critical(bench, 'energy', 'body', 10, { chance: 50, near: ['thug-1', 'brute-1'], test: 30, damage: 5 })
    expect([bench.gauge('thug'), bench.gauge('brute')]).toEqual([30, 23])
  })

  it('sets off the victim’s own grenades a round later', () => {
    const bench = crowd({ weapons: [KRAK] })
    critical(bench, 'energy', 'body', 10)
    expect(wait(bench, 1).asked('near')).toEqual([])
    expect(bench.comingUp()).toEqual(['The grenades of kael are about to go off.'])
    wait(bench, 1, { near: ['brute-1'], damage: 4 })
    expect([bench.gauge('brute'), bench.comingUp()]).toEqual([20, []])
  })

  it('sets off live grenades when the fight ends first', () => {
    const bench = crowd({ weapons: [KRAK] })
    critical(bench, 'energy', 'body', 10)
    bench.play({ type: 'end-fight' }, { near: ['vex-1'], damage: 1 })
    expect(bench.gauge('vex')).toBe(3)
  })

  it('an explosive in the hand hurts its holder too', () => {
    const { outcomes } = critical(crowd({ t: 90, weapons: [KRAK] }), 'explosive', 'leftArm', 3, {
      if: true,
      damage: 2,
    })
    expect(outcomes).toContain('kael: critical 5 (Explosive, Body) — Flank torn')
  })

  it('a dead hand fires at one of those near, at random', () => {
    const bench = crowd({ weapons: [PISTOL] })
    critical(bench, 'rending', 'leftArm', 10, {
      chance: 5,
      near: ['thug-1', 'brute-1'],
      '1/who': 2,
      damage: 8,
    })
    expect([bench.gauge('thug'), bench.gauge('brute')]).toEqual([30, 25])
  })

  it.each([
    [30, []],
    [31, ['Prone']],
  ])('one who crosses slick ground with Agility 30 and rolls %i has %j', (test, tags) => {
    const bench = crowd()
    critical(bench, 'rending', 'body', 10)
    bench.play(crossings(bench)[0], { test })
    expect(bench.tags('vex')).toEqual(tags)
  })

  it('slick ground stays behind when the fight ends', () => {
    const bench = crowd({ t: 90 })
    critical(bench, 'rending', 'body', 4)
    expect(crossings(bench)).toHaveLength(1)
    bench.play({ type: 'end-fight' })
    expect(bench.leaveFight().comingUp()).toEqual([])
  })

  it('a second wound makes slick ground of its own', () => {
    const bench = crowd({ t: 90 })
    critical(bench, 'rending', 'body', 4)
    critical(bench, 'rending', 'leftLeg', 10)
    expect(crossings(bench)).toHaveLength(2)
  })

  it.each(['melee', 'pistol'])('a %s attack that bursts a head goes on to another target', (kind) => {
    const vex = { player: true, weapons: [{ class: kind }] }
    const bench = party({}, {}, { vex, thug: STURDY }).set('kael', { damage: 19 })
    const card = bench.attack('vex', 'kael', { test: 10, how: 'none', damage: 8, next: 'thug-1' })
    expect(offered(card, 'next')).toEqual([{ key: 'common.nobody' }, 'thug'])
    expect([stateOf(bench).dead, bench.gauge('thug')]).toEqual([true, 25])
  })
})
