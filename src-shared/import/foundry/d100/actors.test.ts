import { describe, expect, test } from 'vitest'
import { bonusFor } from '../../../rules/d100/characteristics'
import { imported, item } from '../../testing/actors'

// Invented creatures, in the shapes of the other Foundry systems.

const SHORT = ['ws', 'bs', 's', 't', 'ag', 'int', 'per', 'wp', 'fel']
const LONG =
  'weaponSkill ballisticSkill strength toughness agility intelligence perception willpower fellowship'.split(
    ' ',
  )
const PLACES = ['head', 'body', 'rightArm', 'leftArm', 'rightLeg', 'leftLeg']
const each = (keys, value) => Object.fromEntries(keys.map((key) => [key, value]))
const all = (points) => each(PLACES, points)
const saying = (...parts) => parts.map((part) => expect.stringContaining(part))
const shaped =
  (characteristics) =>
  (system = {}, items = [], type = 'npc') => ({
    name: 'Sump Warden',
    type,
    items,
    system: { characteristics, wounds: { max: 14, value: 3 }, ...system },
  })

const dh2e = shaped(each(SHORT, { base: 31, advances: 2 }))
const dbc = shaped(each([...SHORT, 'inf'], { base: 36, advance: 5, supernatural: 0, bonus: 9 }))
const heresy = shaped(each(LONG, { base: 31, advance: 10, unnatural: 0 }))
const fork = shaped(each(LONG, { base: 28, advance: 2, modifier: 3, unnatural: 2 }))
const flat = shaped(each(SHORT, '41'))

test.each([dh2e, dbc, heresy, fork, flat])(
  'characteristics hold their advances, and Wounds are the most (%#)',
  (make) => {
    expect(imported(make())).toMatchObject({
      creature: { characteristics: each(SHORT, 41), wounds: 14 },
      notes: [],
    })
    expect(imported(make({ wounds: { max: 'many' } })).errors).toEqual(saying('many'))
  },
)

describe('dh2e', () => {
  const having = (...items) => imported(dh2e({}, items))
  const hook = (formula, bonus = 0) =>
    item('weapon', 'Hook', { class: 'melee', damage: { formula, bonus, type: 'rending' } })
  const rule = (domain) => [{ key: 'FlatModifier', domain, value: 'rating' }]

  test('a suit repeats the armour, and a rule adds to it', () => {
    const suit = item('armour', 'Oilskin', { locations: all(3) })
    expect(imported(dh2e({ armour: all(3) }, [suit])).creature.armour).toEqual(all(3))
    expect(having(suit, item('trait', 'Machine', { rating: 2, rules: rule('armour:all') }))).toMatchObject({
      creature: { armour: all(5) },
      notes: saying('may hold it'),
    })
  })

  test.each([
    ['Unnatural Toughness (3)', {}, { plus: 3 }],
    ['Unnatural Toughness (x2)', { rating: 2, rules: rule('bonus:t') }, { times: 2 }],
    ['Unnatural Toughness', { rating: 4, rules: rule('bonus:t') }, { plus: 4 }],
    ['Thick Rind', { rating: 1, rules: rule('bonus:t') }, { plus: 1 }],
  ])('%s counts once', (name, system, t) => {
    expect(having(item('trait', name, system)).creature.unnatural).toEqual({ t })
  })

  test('ratings, size and both layouts of skill', () => {
    const { creature } = having(
      item('trait', 'Fear', { rating: 2 }),
      item('trait', 'Size (6)'),
      item('skill', 'Dodge', { advancement: 2 }),
      item('skill', 'Parry', { advances: 20 }),
    )
    expect(creature).toMatchObject({
      size: 2,
      stride: 2,
      skills: [
        { id: 'dodge', bonus: 10 },
        { id: 'parry', bonus: 20 },
      ],
    })
    expect(creature.traits[0]).toMatchObject({ id: 'fear', rating: 2 })
  })

  test.each([
    [hook('1d10+3+SB'), '1d10+3', true, []],
    [hook('1d10+PR+SB'), '1d10+3', true, []],
    [hook('1d10+6'), '1d10+6', false, []],
    [hook('1d10+SB', 2), '1d10+2', true, []],
    [hook('1d10+6', 2), '1d10+6', false, []],
    [hook('1d10+6', 1), '1d10+6', false, ['damage.bonus']],
    [hook('1d10'), '1d10', true, ['too low']],
  ])('Strength counts once (%#)', (weapon, damage, addsStrength, notes) => {
    expect(having(weapon, item('trait', 'Psyker', { rating: 3 }))).toMatchObject({
      creature: { weapons: [{ damage, addsStrength }] },
      notes: saying(...notes, 'no power named'),
    })
  })

  test('a gun', () => {
    const gun = item('weapon', 'Rivet pistol', {
      class: 'ranged',
      damage: { formula: '1d10', type: 'impact' },
      range: 20,
      reload: '2Full',
      magazine: { max: 8 },
      rof: { single: true, semi: 2, full: 0 },
      qualities: ['Blast (2)', { name: 'Tearing' }],
    })
    expect(having(gun).creature.weapons).toMatchObject([
      {
        class: 'pistol',
        clip: 8,
        reload: 4,
        rate: { single: true, semi: 2, full: 0 },
        qualities: [{ id: 'blast', rating: 2 }, { id: 'tearing' }],
      },
    ])
  })
})

describe('warhammer-dbc', () => {
  const trait = (name, effects) => item('trait', name, { effects })
  const claw = item('weapon', 'Коготь', {
    weaponClass: 'melee',
    damage: '1d10+6',
    damageType: 'rending',
    range: 1,
  })

  test('Daemonic soaks once, and a name is known by either half', () => {
    const { creature } = imported(
      dbc({ size: 1 }, [
        trait('Daemonic (3)', { charBonuses: [{ stat: 't', value: 3 }] }),
        trait('Unnatural S (2)', { charBonusStat: 's', charBonusValue: 2 }),
        trait('Жуть / Fear (2)', {}),
      ]),
    )
    expect(creature.unnatural).toEqual({ s: { plus: 2 } })
    expect(creature).toMatchObject({
      size: 1,
      traits: [{ id: 'daemonic', rating: 3 }, {}, { id: 'fear', rating: 2 }],
    })
  })

  test('the best suit counts, with whatever stacks, and may raise Strength or cap Agility', () => {
    const suit = (points, more) =>
      item('armor', `Роба ${points}`, { ...all(points), equipped: true, ...more })
    expect(
      imported(
        dbc({ armorBonus: all(1) }, [
          suit(2),
          suit(4, { strengthBonus: 10, maxAgility: 35 }),
          suit(1, { stacks: true }),
          suit(9, { equipped: false }),
          trait('Шкура', { armourAll: 2 }),
        ]),
      ),
    ).toMatchObject({
      creature: { armour: all(8), characteristics: { s: 51, ag: 41 } },
      notes: saying('by 10', 'Роба 9', 'to 35'),
    })
  })

  test.each([
    ['daemon', false],
    ['character', true],
  ])('the melee damage of a %s gains Strength: %s', (type, addsStrength) => {
    expect(imported(dbc({}, [claw], type)).creature.weapons).toMatchObject([{ addsStrength, range: null }])
  })

  test('a gun and skills', () => {
    const gun = item('weapon', 'Плевок', {
      weaponClass: 'basic',
      damage: '1d10',
      damageType: 'chemical',
      range: '7м',
      rof_single: 1,
      rof_semi: 3,
      reload: '½',
      weaponProps: [{ key: 'razorSharp' }, { key: 'toxic', rating: 2 }],
    })
    expect(
      imported(dbc({ skills: { dodge: { rank: 'veteran' }, charm: { rank: 'untrained' } } }, [gun])),
    ).toMatchObject({
      creature: {
        skills: [{ id: 'dodge', bonus: 20 }],
        weapons: [
          {
            range: 7,
            reload: 1,
            rate: { semi: 3 },
            qualities: [{ id: 'razor-sharp' }, { id: 'toxic', rating: 2 }],
          },
        ],
      },
      notes: saying('chemical'),
    })
  })
})

describe('dark-heresy and its fork', () => {
  const gun = (special, more) =>
    item('weapon', 'Bilge gun', {
      class: 'Basic',
      damage: '1d10+2',
      damageType: 'Energy',
      penetration: '1',
      range: '40',
      special,
      rateOfFire: { single: 1, burst: 3, full: 0 },
      clip: { max: 9, value: 2 },
      reload: '2 Full Actions',
      ...more,
    })

  test('an advance is the modifier in one, and a rank in the other', () => {
    const skills = (untrained, advance) => ({
      skills: { charm: { advance: untrained }, techUse: { advance } },
    })
    for (const actor of [heresy(skills(-20, 10)), fork(skills(0, 2))])
      expect(imported(actor).creature.skills).toEqual([{ id: 'tech-use', bonus: 10 }])
  })

  test('armour, size and Unnatural', () => {
    const piece = (points, isAdditive) => item('armour', 'Plate', { part: all(points), isAdditive })
    expect(imported(heresy({ size: 5 }, [piece(2), piece(4), piece(1, true)])).creature).toMatchObject({
      armour: all(5),
      size: 1,
    })
    const items = [item('armour', 'Plate', { armourPoints: all(3) }), item('trait', 'Machine', { level: 2 })]
    expect(imported(fork({}, items)).creature).toMatchObject({
      armour: all(5),
      unnatural: { t: { plus: 2 } },
    })
  })

  test.each([
    heresy({}, [gun('Tearing, Blast (3)')]),
    fork({}, [gun({ tearing: true, storm: false, blast: 3 })]),
    fork({}, [gun({ blast: 3 }, { items: [item('attackSpecial', 'Tearing')] })]),
  ])('qualities are text, an object or items (%#)', (actor) => {
    expect(imported(actor)).toMatchObject({
      creature: {
        weapons: [
          {
            clip: 9,
            reload: 4,
            rate: { semi: 3 },
            qualities: [{ id: 'tearing' }, { id: 'blast', rating: 3 }],
          },
        ],
      },
      notes: [],
    })
  })

  test.each([
    ['', { damage: 'ceil(1d10/2)+1' }, { damage: '1d5+1', qualities: [] }],
    ['Разрывное', { damage: '2d10dl+3' }, { damage: '1d10+3', qualities: [{ id: 'tearing' }] }],
    ['', { damage: '3d10kh2[fire]' }, { damage: '2d10', qualities: [{ id: 'tearing' }] }],
    [
      'Primitive',
      { damage: '1d10max6+1' },
      { damage: '1d10+1', qualities: [{ id: 'primitive', rating: 6 }] },
    ],
    ['', { damage: '2d10dlmin3' }, { qualities: [{ id: 'proven', rating: 3 }, { id: 'tearing' }] }],
    ['Силовое', { reload: '0,5' }, { reload: 1, qualities: [{ id: 'power-field' }] }],
    ['', { reload: 1 }, { reload: 2 }],
    ['', { reload: '3xFull' }, { reload: 6 }],
    ['Дальн: БСх3, Взрыв(2)', { range: null }, { range: 12, qualities: [{ id: 'blast', rating: 2 }] }],
    ['Smoke (2), Range SBx2', { range: 0, damage: '0' }, { range: 8, damage: null }],
    ['', { class: 'launched', rateOfFire: {} }, { class: 'basic', addsStrength: false }],
  ])('reads a weapon as a GM fills it in: %s %j', (special, fields, weapon) => {
    expect(imported(heresy({}, [gun(special, fields)]))).toMatchObject({
      creature: { weapons: [weapon] },
      notes: [],
    })
  })

  const withPart = (key, part) => ({
    characteristics: { ...each(LONG, { base: 40 }), [key]: { base: 40, ...part } },
  })
  test.each([
    [heresy({}, [gun('', { damage: '4d10dl2' })]), '4d10dl2'],
    [heresy({}, [gun('', { class: 'launched', range: 0 })]), 'no range'],
    [
      heresy(withPart('toughness', { unnatural: 3 }), [item('trait', 'Machine (2)')]),
      'may hold that already',
    ],
    [fork({}, [item('trait', 'Daemonic (2)')]), 'may hold that already'],
    [heresy({ characteristics: each(LONG, { base: 0 }) }), 'never filled in'],
    [heresy({ initiative: { base: '1d10', characteristic: 'perception' } }), 'perception'],
    [
      { ...heresy(), effects: [{ name: 'Hex', system: { changes: [{ key: 'x', type: 'add', value: 5 }] } }] },
      'Hex',
    ],
  ])('keeps an actor with a doubtful value, and says so (%#)', (actor, said) => {
    expect(imported(actor)).toMatchObject({
      names: ['Sump Warden'],
      notes: expect.arrayContaining(saying(said)),
    })
  })

  test.each([
    [-1, 3],
    [-6, 0],
  ])('an Unnatural value of %i leaves Agility 40 a bonus of %i', (unnatural, bonus) => {
    expect(bonusFor(imported(heresy(withPart('agility', { unnatural }))).creature, 'ag')).toBe(bonus)
  })

  test('reads a psyker’s kind, and how its power is used', () => {
    const fields = {
      action: '1',
      focusPower: { difficulty: -10, test: 'Perception' },
      damage: { formula: '1d10+2*PR' },
    }
    const actor = heresy(
      { psy: { rating: 2, class: 'unbound' } },
      [item('psychicPower', 'Undertow', fields)],
      'acolyte',
    )
    expect(imported(actor).creature).toMatchObject({
      psyker: 'unbound',
      weapons: [{ damage: '1d10+4', power: { action: 'full', test: 'per', difficulty: -10 } }],
    })
  })

  test('a horde has Magnitude, a ship is refused, and an Active Effect is flagged', () => {
    expect(imported(heresy({ horde: 30 })).creature.magnitude).toBe(30)
    expect(imported(heresy({}, [], 'voidship')).errors).toEqual(saying('voidship'))
    expect(
      imported({ ...heresy(), effects: [{ name: 'Blessing', changes: [{ key: 'x', value: 5 }] }] }).notes,
    ).toEqual(saying('Blessing'))
  })
})

describe('flat NPCs', () => {
  const row = (name, range, damage = null, rof = null) => ({ name, range, damage, rof })

  test('cells as they were typed', () => {
    const characteristics = { ...each(SHORT, 30), s: '50 (+5)', fel: '-' }
    const { creature } = imported(
      flat({ characteristics, move: '4/8/\n12/24', size: 'H, +10', skills: 'S: | Ag: Dodge +10\nFel:' }),
    )
    expect(creature).toMatchObject({
      characteristics: { s: 50, fel: 0 },
      unnatural: { s: { plus: 5 } },
      size: 1,
      stride: 1,
      skills: [{ id: 'dodge', bonus: 10 }],
    })
  })

  test.each([
    ['4 + 2 all', '', 2, ['taken out']],
    ['5/7/\n6/6', 'Oilskin (1/3/2/2)', 3, ['taken out', 'Gear']],
    ['5/7/6/6', '', 7, ['may hold']],
    ['Machine (3)', '', 3, []],
  ])('armour %j', (armourPoints, gear, body, notes) => {
    expect(imported(flat({ armourPoints, weapons: [row('Gear/\nOther', gear)] }))).toMatchObject({
      creature: { armour: { body } },
      notes: saying(...notes),
    })
  })

  test('weapons are told from the rows that follow them', () => {
    const weapons = [
      row('Gaff', '-', '1d10+6R'),
      row('(2) Tar pots', '3xSB', '2d10 E', 'S/-/-'),
      row('Popgun', '9m', '1d10+E I', 'S/-/-'),
      row('Wep 1', null),
      row('Talents/\nTraits', 'Descriptions'),
      row('Fear(2)', 'It drips.'),
    ]
    expect(imported(flat({ weapons }))).toMatchObject({
      creature: {
        weapons: [
          { class: 'melee', damage: '1d10+6', type: 'rending', addsStrength: false },
          { class: 'thrown', range: 12 },
          { damage: null },
        ],
        traits: [{ id: 'fear', rating: 2, text: 'It drips.' }],
      },
      notes: saying('1d10+E'),
    })
  })
})

test('dark-heresy: newer versions keep known qualities in a list, and the rest as text', () => {
  const specialQualities = [
    { key: 'razorSharp', value: null },
    { key: 'blast', value: 3 },
  ]
  const gaff = item('weapon', 'Gaff', { class: 'melee', damage: '1d10', specialQualities, special: 'Barbed' })
  expect(imported(heresy({}, [gaff])).creature.weapons[0].qualities).toMatchObject([
    { id: 'razor-sharp' },
    { id: 'blast', rating: 3 },
    { name: 'Barbed' },
  ])
})

test.each([
  ['Daemonic (3)', 3, 1],
  ['Machine (2)', 5, 1],
  ['Daemonic (3)', 2, 0],
  ['Fear (2)', 3, 0],
])('talent.printed, dark-heresy: %s beside Unnatural Toughness %i has %i notes', (name, unnatural, count) => {
  const characteristics = { ...each(LONG, { base: 31 }), toughness: { base: 31, unnatural } }
  const { notes } = imported(heresy({ characteristics }, [item('trait', name, {})]))
  expect(notes.filter((note) => note.includes('may hold that already'))).toHaveLength(count)
})

test('dark-heresy-2nd: implants and bonuses add to the suit, and a modifier to its skill', () => {
  const items = [
    item('armour', 'Oilskin', { armourPoints: all(3) }),
    item('cybernetic', 'Rib cage', { armourPoints: { body: 2 }, equipped: true }),
  ]
  const system = { armourBonus: { head: 1 }, skills: { dodge: { advance: 2, modifier: 5 } } }
  expect(imported(fork(system, items)).creature).toMatchObject({
    armour: { ...all(3), head: 4, body: 5 },
    skills: [{ id: 'dodge', bonus: 15 }],
  })
})

test('flat NPCs: a bare fist deals Impact and gains Strength, as the rules have it', () => {
  expect(imported(flat({ weapons: [{ name: 'Fist', damage: '1d5-3' }] }))).toMatchObject({
    creature: { weapons: [{ type: 'impact', addsStrength: true }] },
    notes: [],
  })
})

test('any value may be garbled or lost without a crash', () => {
  const system = {
    class: 'melee',
    weaponClass: 'melee',
    damage: { formula: '1d10', bonus: 1 },
    rating: 2,
    rules: [{ domain: 'bonus:t', value: 1 }],
    effects: { armourAll: 1, charBonuses: [{ stat: 't', value: 1 }] },
    part: all(1),
    special: { blast: 1 },
    weaponProps: [{ key: 'toxic' }],
  }
  const items = ['weapon', 'trait', 'armour', 'skill'].map((type) => item(type, 'Fear / Страх (2)', system))
  const fields = {
    size: 4,
    armourPoints: '1/2/3/4',
    move: '3/6',
    skills: { dodge: { advance: 1 } },
    weapons: [{ name: 'Gaff', damage: '1d5 R' }],
  }
  const junk = [undefined, null, -7, 1e21, '', '((/', [], [null], {}, true, 'a/ ('.repeat(500)]
  let seed = 7
  const next = (below) => (seed = (seed * 48271) % 2147483647) % below
  for (const make of [dh2e, dbc, heresy, fork, flat]) {
    for (let run = 0; run < 60; run++) {
      const text = JSON.stringify(make(fields, items), (key, value) =>
        key && next(40) === 0 ? junk[next(junk.length)] : value,
      )
      const { creatures, errors } = imported(text)
      expect(creatures.length + errors.length).toBe(1)
    }
  }
})
