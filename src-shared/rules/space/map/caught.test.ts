import { describe, expect, test } from 'vitest'
import { Bench as D100Bench } from '../../d100/testing/bench'
import { power, Psyker } from '../../d100/testing/psyker'
import { critical } from '../../d100/wounds/testing/gm'
import { blankPower } from '../../wng/psychic/library'
import { Bench as WngBench } from '../../wng/testing/bench'
import { attack, d100, figureOf, GUN, KIT, laidOut, valueOf, wall, wng, WNG_KIT } from './testing/laid-out'

describe('map.area', () => {
  test.each([
    [[13, 10], [], ['mara-1']],
    [[14, 10], [], []],
    [[13, 10], [wall(12, 0, 12, 20)], []],
  ])('Blast (3) and a friend at %j', (mara, sketches, caught) => {
    const places = { kael: [0, 10], orc: [10, 10], mara }
    expect(valueOf(attack(d100(places, sketches), 'w3'), 'others')).toEqual(caught)
    expect(valueOf(attack(wng(places, sketches), 'w3'), 'caught')).toEqual(caught)
  })

  test('a wall shields from a power around a Wrath & Glory psyker', () => {
    const kael = {
      player: true,
      willpower: 9,
      skills: { psychic: 8 },
      weapons: [blankPower('', 'Shock Wave')],
    }
    const places = { kael: [10, 10], orc: [8, 10], mara: [12, 10] }
    const bench = laidOut(new WngBench({ kael, orc: WNG_KIT, mara: WNG_KIT }), places, [wall(12, 0, 12, 20)])
    expect(valueOf(attack(bench, 'w1', { wrath: 4, pool: 4 }), 'caught')).toEqual(['orc-1'])
  })

  test.each([
    ['nova', 4, 17],
    ['nova', 5, 0],
    ['area', 4, 17],
    ['area', 5, 0],
  ])('a d100 %s of radius 4 deals the target on screen, %i m away, %i', (shape, metres, lost) => {
    const wave = { ...power('Wave', { shape, radius: '4' }), damage: '20' }
    const places = { seer: [10, 10], foe: [10 + metres, 10], other: [10, 12], ally: [0, 0] }
    const bench = laidOut(new Psyker(wave), places)
    bench.use({ test: 12 })
    expect([bench.lost('foe'), bench.lost('other')]).toEqual([lost, 17])
  })

  test('Shockwave throws a figure away from the psyker, a metre for each point of Psy Rating', () => {
    const places = { seer: [10, 10], foe: [30, 10], other: [10, 12], ally: [0, 0] }
    const bench = laidOut(new Psyker('Shockwave'), places)
    bench.use({ test: 12 })
    expect(figureOf(bench, 'other')).toMatchObject({ x: 10, y: 16 })
  })

  test('scatter moves the circle, and the ticks follow', () => {
    const bench = d100({ kael: [0, 10], orc: [10, 10], mara: [16, 10] })
    const caught = (direction) =>
      valueOf(attack(bench, 'w3', { 'shot/1/test': 90, metres: 5, direction }), 'caught')
    expect([caught(1), caught(6)]).toEqual([['mara-1'], []])
  })

  test('a scattered blast stops at a wall', () => {
    const bench = d100({ kael: [0, 10], orc: [10, 10], mara: [16, 10] }, [wall(12, 0, 12, 20)])
    const card = attack(bench, 'w3', { 'shot/1/test': 90, metres: 5, direction: 1 })
    expect(valueOf(card, 'caught')).toEqual(['orc-1'])
  })

  test.each([
    [1, ['orc-1']],
    [6, ['mara-1']],
    [3, []],
  ])('a burning victim who runs 10 m in direction %i meets %j', (direction, met) => {
    const bench = d100({ kael: [20, 20], orc: [20, 15], mara: [20, 25], grot: [20, 9] })
    const card = critical(bench, 'energy', 'head', 10, { amount: 5, direction })
    expect(valueOf(card, 'near')).toEqual(met)
  })

  test('an overwatch arc is 45° wide', () => {
    const inArc = (mara) => {
      const rifle = { ...GUN, rate: { single: true, semi: 3, full: 5 }, clip: 30 }
      const cast = { kael: { player: true, weapons: [rifle] }, mara: { player: true }, orc: KIT }
      const bench = laidOut(new D100Bench(cast, { family: 'first' }), { kael: [0, 10], orc: [5, 10], mara })
      bench.manoeuvre('overwatch', 'kael')
      return valueOf(bench.manoeuvre('overwatch-fire', 'kael', { 'shot/1/test': 90 }, 'orc'), 'arc')
    }
    expect([inArc([10, 14]), inArc([10, 15])]).toEqual([['mara-1', 'orc-1'], ['orc-1']])
  })

  test('a cone catches those along it, as far as the weapon reaches', () => {
    const caught = (mara) =>
      valueOf(attack(d100({ kael: [0, 10], orc: [5, 10], mara }), 'w4'), 'others').length
    expect(
      [
        [8, 12],
        [8, 14],
        [11, 10],
      ].map(caught),
    ).toEqual([1, 0, 0])
  })
})

describe('map.area: aimed at a cell', () => {
  // Cell (11, 11) is at x 10, y 10. Mara and the orc are 6 m apart, so no Blast (3) on either catches both.
  const places = { kael: [0, 10], orc: [10, 7], mara: [10, 13] }
  const hurt = (bench) => ['orc', 'mara'].map((name) => bench.gauge(name) < 40)

  test.each([
    [d100, 'others'],
    [wng, 'caught'],
  ])('a Blast is measured to the cell, and catches those around it (%#)', (game, caught) => {
    const card = attack(game(places), 'w3', { 'aimed-cell': '11, 11' })
    expect([valueOf(card, 'distance'), valueOf(card, caught).toSorted()]).toEqual([10, ['mara-1', 'orc-1']])
  })

  test('the target on screen is spared if it is outside, and lends no modifier', () => {
    const bench = d100(places)
    const given = { 'aimed-cell': '11, 13', 'shot/1/test': 1, how: 'none', damage: 9 }
    const { needs } = attack(bench, 'w3', given)
    bench.ruling('condition', 'orc', { condition: 'stunned' })
    expect(bench.attack('kael', 'orc', given, 'w3').needs[0]).toBe(needs[0])
    expect(hurt(bench)).toEqual([false, true])
  })

  test('in Wrath & Glory too, it hurts only those whom it catches', () => {
    const bench = wng(places)
    const rolls = attack(bench, 'w3', { 'aimed-cell': '11, 13' }).steps.filter(({ kind }) => kind === 'roll')
    const sixes = Object.fromEntries(rolls.filter(({ look }) => look).map(({ id }) => [id, 6]))
    const card = attack(bench, 'w3', { 'aimed-cell': '11, 13', ...sixes })
    const struck = ['orc-1', 'mara-1', 'empty-cell'].map((id) => card.asked(`dodge/${id}/how`).length)
    expect(struck).toEqual([0, 1, 0])
  })

  test('a miss scatters from the cell', () => {
    const bench = d100({ kael: [0, 10], orc: [30, 30], mara: [16, 10] })
    const card = attack(bench, 'w3', { 'aimed-cell': '11, 11', 'shot/1/test': 90, metres: 5, direction: 1 })
    expect(valueOf(card, 'caught')).toEqual(['mara-1'])
  })

  test('a cone passes between two figures and touches both', () => {
    const bench = d100({ kael: [0, 10], orc: [8, 8], mara: [8, 12] })
    expect(valueOf(attack(bench, 'w4'), 'others')).toEqual([])
    const card = attack(bench, 'w4', { 'aimed-cell': '9, 11' })
    expect(valueOf(card, 'others').toSorted()).toEqual(['mara-1', 'orc-1'])
    expect(card.asked('avoid/test')).toHaveLength(2)
  })

  test('a Wrath & Glory flame runs through the cell, and meets each victim’s own Defence', () => {
    const kael = { player: true, weapons: [{ range: [8, 16, 24], damage: 20, traits: ['Flamer'] }] }
    const cast = { kael, orc: WNG_KIT, mara: { ...WNG_KIT, defence: 2 }, grot: { ...WNG_KIT, defence: 9 } }
    const bench = laidOut(new WngBench(cast), { kael: [0, 10], orc: [5, 0], mara: [6, 10], grot: [8, 10] })
    const card = bench.attack('kael', 'orc', { 'aimed-cell': '4, 11', wrath: 4, pool: 4 })
    expect(card.needs).toEqual([1, 2, 9])
    expect([...hurt(bench), bench.gauge('grot')]).toEqual([false, true, 40])
  })

  test.each([
    ['Molten Beam', '6, 13'],
    ['Dark Flame', '11, 15'],
  ])('the Wrath & Glory power %s strikes only those whom it catches', (name, cell) => {
    const kael = { player: true, willpower: 9, skills: { psychic: 8 }, weapons: [blankPower('', name)] }
    const bench = laidOut(new WngBench({ kael, orc: WNG_KIT, mara: WNG_KIT }), { ...places, mara: [9, 14] })
    const card = bench.attack('kael', 'orc', { 'aimed-cell': cell, wrath: 4, pool: 4 })
    expect(valueOf(card, 'caught')).toEqual(['mara-1'])
    expect(card.outcomes.filter((text) => text.includes(cell) || text.includes('orc'))).toEqual([])
  })

  test('a d100 power is centred on the cell, and spares the target on screen', () => {
    const blast = { ...power('Burst', { shape: 'blast', radius: '3' }), damage: '20', range: 30 }
    const bench = laidOut(new Psyker(blast), { seer: [0, 10], foe: [10, 5], other: [10, 13], ally: [0, 0] })
    const card = bench.use({ 'aimed-cell': '11, 11', test: 12 })
    expect(valueOf(card, 'others')).toEqual(['other-1'])
    expect([bench.lost('foe'), bench.lost('other')]).toEqual([0, 17])
  })

  test('an overwatch arc stays where it was named', () => {
    const rifle = { ...GUN, rate: { single: true, semi: 3, full: 5 }, clip: 30 }
    const cast = { kael: { player: true, weapons: [rifle] }, mara: { player: true }, orc: KIT }
    const bench = laidOut(new D100Bench(cast, { family: 'first' }), {
      kael: [0, 0],
      orc: [5, 0],
      mara: [0, 9],
    })
    bench.manoeuvre('overwatch', 'kael', { 'aimed-cell': '1, 6' })
    const card = bench.manoeuvre('overwatch-fire', 'kael', { 'shot/1/test': 90 }, 'orc')
    expect(card.warnings).toContain('orc is outside the arc that was named')
    expect(valueOf(card, 'arc')).toEqual(['mara-1'])
  })

  test.each(['41, 1', '0, 3', 'the door'])('“%s” is no cell, and the card says so', (text) => {
    const card = attack(d100(places), 'w3', { 'aimed-cell': text })
    expect(card.warnings[0]).toContain(`“${text}” is not a cell`)
  })
})
