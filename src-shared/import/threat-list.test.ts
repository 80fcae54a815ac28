import { describe, expect, test } from 'vitest'
import { duel, HIT, strike, woundsOf } from '../rules/wng/attack/testing/duel'
import { Bench } from '../rules/wng/testing/bench'
import { dnToHit } from '../rules/wng/testing/moves'
import { imported } from './testing/actors'
import { listed } from './testing/threats'

const read = (fields) => imported([listed({ determination: 5, ...fields })])
const armed = (stats, name = 'Gaff') => read({ abilities: [{ type: 'ACTION', name, stats }] })

describe('a list of threats', () => {
  test('gives a playable threat', () => {
    const { creature, notes } = imported([listed()])
    expect(notes).toEqual([])
    expect(creature).toMatchObject({
      attributes: { initiative: 4, intellect: 1 },
      skills: { awareness: 5, weapon: 3 },
      defaultPool: 4,
      passiveAwareness: 4,
      resilience: 7,
      armour: 2,
      determination: 5,
      classes: ['monstrous', 'elite', null, 'troop', null],
    })
  })

  test('parts bonuses that have run together, but not a list of choices', () => {
    const bonuses = [
      { name: 'OLD BARK', description: 'It creaks. DEEP ROOTS: SWEET SAP: It drips.' },
      { name: 'SEASONS', description: 'Pick one of the following: SPRING: It buds. WINTER: It sleeps.' },
    ]
    const { abilities } = read({ bonuses, abilities: [] }).creature
    expect(abilities.filter(({ kind }) => !kind).map(({ name, text }) => [name, text])).toEqual([
      ['OLD BARK', 'It creaks.'],
      ['DEEP ROOTS', ''],
      ['SWEET SAP', 'It drips.'],
      ['SEASONS', bonuses[1].description],
    ])
  })

  test('parts a bonus from one in capitals after it, but not from a list of its own', () => {
    const bonuses = [
      { name: 'Old Bark', description: 'It creaks. DEEP ROOTS: It stands.' },
      { name: 'Seasons', description: 'It picks one. SPRING: It buds. WINTER: It sleeps.' },
    ]
    const { abilities } = read({ bonuses, abilities: [] }).creature
    expect(abilities.filter(({ kind }) => !kind).map(({ name }) => name)).toEqual([
      'Old Bark',
      'DEEP ROOTS',
      'Seasons',
    ])
  })

  test('parts a mob’s abilities that share one line', () => {
    const mobAbilities =
      'Rustle (Complication): It sheds. Add 1. Dense Wood: A Mob is dark. Timber Ho! It falls.'
    const { abilities } = read({ mobAbilities }).creature
    expect(abilities.filter(({ kind }) => kind === 'mob').map(({ name, text }) => [name, text])).toEqual([
      ['Mob: Rustle (Complication)', 'It sheds. Add 1.'],
      ['Mob: Dense Wood', 'A Mob is dark.'],
      ['Mob: Timber Ho!', 'It falls.'],
    ])
  })

  test.each(['S+2 +1 ED / Range 1', '7 +1 ED / Range 1'])('table.strength-once: %s is 7', (stats) => {
    const [{ damage, addsStrength }] = armed(stats).creature.weapons
    const weapon = { kind: 'melee', damage, addsStrength }
    const bench = duel(weapon, { vex: { strength: 5 }, ork: { resilience: 4, wounds: 20 } })
    strike(bench, { ...HIT, damage: [1] })
    expect(woundsOf(bench, 'ork')).toBe(7 - 4)
  })

  test('table.printed-values: Defence 5 is 5 where the formula gives 3, whatever the size', () => {
    const { creature } = read({ size: 'Small' })
    expect(creature).toMatchObject({ defence: 5, derived: [], sizeInDefence: true })
    const bench = new Bench({ vex: { player: true }, foe: { ...creature, weapons: [] } })
    expect(dnToHit(bench, 'vex', 'foe')).toBe(5)
  })

  test.each(['action', 'Action.', 'Ａｃｔｉｏｎ'])('a weapon filed under %s is only a weapon', (type) => {
    const { creature } = read({ abilities: [{ type, name: 'Gaff', stats: '7 +1 ED / Range 1' }] })
    expect(creature).toMatchObject({ weapons: [{ name: 'Gaff' }], abilities: [] })
  })

  test.each(['-', undefined])('a Shock of %s is no Shock', (shock) => {
    expect(read({ shock }).creature.shock).toBeNull()
  })

  test('names may repeat, and a list of weapons holds no creatures', () => {
    expect(imported([listed(), listed({ id: 'other' })]).creatures).toHaveLength(2)
    expect(imported([{ id: 'gaff', name: 'Gaff', damage: 7 }]).creatures).toEqual([])
  })

  test.each([
    ['9+1d3ED / AP – / Range 9-18-27 / Salvo -', { ed: '1d3', ap: 0, range: [9, 18, 27], salvo: null }],
    ['(S)+2 +3ED / -2 AP / Range 6 [M]', { kind: 'melee', damage: 2, addsStrength: true, ap: -2 }],
    [
      '9 + 2 ED / 6/12/18 / Rapid-Fire [2]',
      { range: [6, 12, 18], traits: [{ id: 'rapid-fire', rating: 2 }] },
    ],
    ['9 +4 ED / Thrown Sx4 / Blast 6', { kind: 'grenade', range: [0, 20, 20] }],
    ['5 +1 ED / Inflict (Poison, 3)', { kind: 'melee', traits: [{ condition: 'poisoned', rating: 3 }] }],
    ['No Damage / Range 8 / Flamer', { kind: 'ranged', damage: null }],
  ])('reads %s', (stats, weapon) => {
    expect(armed(stats)).toMatchObject({ creature: { weapons: [weapon] }, notes: [] })
  })

  test.each([
    ['7 +1 ED / Range 1 / Soggy', 'Soggy'],
    ['7 +1 ED / Range 1 / Brutal. It drips.', 'It drips'],
    ['7 +1 ED / Range 18-', 'no range'],
    ['7 +1 ED / Range 9', 'one range'],
    ['7 +1 ED / Rending', 'counts as 1'],
    ['It may flail about', 'kept as text'],
  ])('flags %s', (stats, flag) => {
    expect(armed(stats).notes.join()).toContain(flag)
  })

  test('finds the weapons among abilities, and what Ruin actions cost', () => {
    const { creature } = read({
      abilities: [
        { type: 'ACTION', name: 'Lurk', description: 'It hides.' },
        { type: 'ACTION', name: 'Fin', description: '6 +1 ED / Range 1' },
        { type: 'ACTION', name: 'Ink Bomb (2 Ammo)', stats: '6 +1 ED / Range 12 / Blast (2)' },
        { type: 'RUIN', name: 'Spout', stats: '9 +1 ED / Range 3-6-9', description: 'Spend 2 Ruin.' },
      ],
      mobAbilities: 'Shoal: They swim as one.',
    })
    expect(creature.weapons).toMatchObject([{ name: 'Fin' }, { carried: 2 }, { name: 'Spout' }])
    expect(creature.abilities).toMatchObject([{ ruin: null }, { ruin: 2 }, { name: 'Mob: Shoal' }])
  })

  test('stores each kind, and keeps the prefixes of names', () => {
    const types = ['BATTLECRY', 'ACTION', 'RUIN', 'TRAIT', 'Боевой клич', 'OMEN']
    const { creature } = read({
      abilities: types.map((type) => ({ type, name: 'Howl', description: 'Loud.' })),
    })
    expect(creature.abilities.map(({ name, kind }) => [name, kind])).toEqual([
      ['Battlecry: Howl', 'battlecry'],
      ['Howl', 'action'],
      ['Howl', 'ruin'],
      ['Howl', undefined],
      ['Боевой клич: Howl', 'battlecry'],
      ['Omen: Howl', 'Omen'],
    ])
  })

  test.each([
    ['a Troop', { tierThreat: { 1: 'T' } }, 0],
    ['an Adversary', { tierThreat: { 1: 'A', 2: 'E' } }, 1],
    ['a Troop with no Shock', { tierThreat: { 1: 'T' }, shock: '-' }, 1],
  ])('keeps the usual Determination line only where it overrules the general rule: %s', (_, fields, kept) => {
    const { creature } = read({ ...fields, determination: 'Spend 1 Ruin to roll 4d6.' })
    expect(creature.abilities.filter(({ kind }) => kind === 'determination')).toHaveLength(kept)
  })

  test('an ability with no text borrows the commonest text of its namesakes', () => {
    const texts = ['', 'It sinks.', 'It floats.', 'It floats.']
    const { creatures } = imported(
      texts.map((description, id) =>
        listed({ id: `eel-${id}`, bonuses: [{ name: id ? 'Bladder' : 'BLADDER', description }] }),
      ),
    )
    const bladders = creatures.map(({ abilities }) => abilities.at(-1).text)
    expect(bladders).toEqual(['It floats.', 'It sinks.', 'It floats.', 'It floats.'])
  })

  test('a star is Invulnerable armour, and a mix of both kinds is flagged', () => {
    const warded = (note) => read({ resilience: { value: 9, note } })
    expect(warded('Ward: *3 AR')).toMatchObject({ creature: { armour: 3, invulnerable: true }, notes: [] })
    expect(warded('4 AR, Ward: AR 2*')).toMatchObject({
      creature: { invulnerable: false },
      notes: { length: 1 },
    })
  })

  test('flags junk and unknown fields, and refuses what is not a number', () => {
    expect(read({ size: '(wet)', resilience2: { value: 12 } }).notes).toHaveLength(2)
    expect(read({ wounds: 'many' }).errors.join()).toContain('“Wounds” is many')
  })
})
