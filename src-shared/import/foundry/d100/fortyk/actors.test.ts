import { describe, expect, test } from 'vitest'
import { imported } from '../../../testing/actors'
import { blade, effect, feature, gun, item, npc, power, profile, suit } from '../../../testing/fortyk'

const read = (fields) => imported(npc(fields))
const saying = (...parts) => parts.map((part) => expect.stringContaining(part))
const namesIn = ({ talents, traits }) => [...talents, ...traits].map(({ name }) => name)

describe('an actor', () => {
  test.each([
    [{}, { characteristics: { ag: 36, wp: 51 }, wounds: 19, size: 0, armour: { head: 0, body: 1 } }],
    [{ parts: { t: { uB: '3' } } }, { unnatural: { t: { plus: 3 } } }],
    [{ parts: { t: { uB: 3 } }, flags: { tUB: 3 } }, { unnatural: { t: { plus: 3 } } }],
    [{ items: [feature('Unnatural Strength', 'sUB', '4')] }, { unnatural: { s: { plus: 4 } } }],
    [
      {
        items: [suit('Rig', 2, { isEquipped: undefined })],
        secChar: { wornGear: { armor: { _id: 'Rig' } } },
      },
      { armour: { head: 2 } },
    ],
    [{ horde: true }, { magnitude: 19 }],
    [{ secChar: { size: { value: '5' } } }, { size: 2, stride: 2 }],
    // Agility Bonus 3, plus 1, doubled.
    [{ secChar: { movement: { mod: 1, multi: '2' } } }, { stride: 5 }],
    [{ flags: { touchedbythefates: '2' } }, { fate: 2 }],
    [
      { flags: { machine: 2, naturalarmor: '3' }, items: [suit('Clinker', '4')] },
      { armour: { head: 7, body: 8 } },
    ],
    [{ items: [suit('Clinker', 4, { maxAgi: 40 })] }, { suit: { maxAgility: 40 } }],
    [
      { skills: '<p>Dodge (Ag) +10, Common</p><p>Lore (Kilns) (Int), Parry</p><p>+20.</p>' },
      { skills: [{ id: 'dodge', bonus: 10 }, { name: 'Common Lore (Kilns)' }, { id: 'parry', bonus: 20 }] },
    ],
    [
      { skills: '<p>Dodge</p><p>Awareness +10</p>' },
      { skills: [{ id: 'dodge' }, { id: 'awareness', bonus: 10 }] },
    ],
  ])('is worked out from its parts (%#)', (fields, creature) => {
    expect(read(fields)).toMatchObject({ creature, notes: [] })
  })

  test.each([
    [{ items: [suit('Spare plate', 9, { isEquipped: false })] }, { armour: { body: 1 } }, 'Spare plate'],
    [{ items: [suit('Clinker', 4, {}, { impenetrable: true })] }, { armour: { body: 5 } }, 'impenetrable'],
    [{ dodge: { mod: '20' } }, { skills: [{ id: 'dodge', bonus: 20 }] }, 'dodge.mod'],
    [{ skills: 'Parry +10', parry: { mod: 30 } }, { skills: [{ id: 'parry', bonus: 10 }] }, 'parry.mod'],
    [{ formation: true }, { magnitude: 19 }, 'formation'],
    [{ secChar: { size: { value: 11 } } }, { size: 6 }, '11'],
    [{ globalMOD: 10 }, { characteristics: { ws: 44 } }, 'globalMOD'],
    [{ flags: { meleedamagebonus: 4 } }, { traits: [] }, 'meleedamagebonus'],
    [
      { talentsntraits: '<p>Fear (2), smells of soot</p>' },
      { traits: [{ id: 'fear', rating: 2 }] },
      'as text',
    ],
  ])('says what it decided or left out (%#)', (fields, creature, said) => {
    expect(read(fields)).toMatchObject({ creature, notes: saying(said) })
  })

  test('has each talent and trait once, from its item or its flag', () => {
    const { creature, idle } = read({
      flags: { daemonic: '3', hatred: 'Stokers', swiftattack: true, jaded: false, ironjaw: true },
      items: [
        feature('Daemonic', 'daemonic', '1'),
        feature('Hatred', 'hatred', 'Stokers'),
        feature('Jaw of Slag', 'ironjaw'),
        feature('Soot Lungs', 'sootlungs'),
      ],
    })
    expect(namesIn(creature).sort()).toEqual([
      'Daemonic',
      'Hatred (Stokers)',
      'Iron Jaw',
      'Soot Lungs',
      'Swift Attack',
    ])
    expect(creature.traits[0]).toMatchObject({ id: 'daemonic', rating: 3 })
    expect(idle).toEqual(['Soot Lungs'])
  })

  test('has the force field that it wears', () => {
    const field = (isEquipped) =>
      item('forceField', 'Heat haze', { isEquipped, rating: { value: 35, overload: 5 } })
    expect(namesIn(read({ items: [field(true)] }).creature)).toEqual(['Force Field (35/5)'])
    expect(namesIn(read({ items: [field(false)] }).creature)).toEqual([])
  })

  const STRENGTH = 'system.characteristics.s.value'
  const passed = effect(STRENGTH, '10', { transfer: true })
  test.each([
    [{ items: [suit('Rig', 1, {}, {}, [effect(`actor.${STRENGTH}`, '10')])] }, 52],
    [{ items: [suit('Rig', 1, {}, {}, [passed])], effects: [{ ...passed, origin: 'Actor.a.Item.Rig' }] }, 52],
    [
      {
        items: [suit('Rig', 1, { isEquipped: false }, {}, [passed])],
        effects: [{ ...passed, origin: 'Actor.a.Item.Rig' }],
      },
      42,
    ],
    [{ items: [{ ...power('Buff/Debuff', '1d10'), effects: [passed] }] }, 42],
    [{ effects: [effect(STRENGTH, '10', { disabled: true })] }, 42],
    [{ effects: [effect(STRENGTH, '10', { statuses: ['frenzy'] })] }, 42],
  ])('takes an effect once, if it lasts and is its own (%#)', (fields, s) => {
    const { creature, notes } = read(fields)
    expect([creature.characteristics.s, notes.some((each) => each.includes('was added'))]).toEqual([
      s,
      s > 42,
    ])
  })

  test('a player has advances, skills as items, and implants', () => {
    const items = [
      item('skill', 'Dodge', { mod: 5 }),
      item('skill', 'Kilns', { parent: 'Common Lore' }),
      item('skill', 'Charm'),
      item('cybernetic', 'Tongs', { location: 'lArm' }),
    ]
    for (const [index, value] of [10, 0, -20].entries()) items[index].system.value = value
    expect(read({ type: 'dwPC', parts: { ws: { advance: 10, mod: '2' } }, items }).creature).toMatchObject({
      characteristics: { ws: 56 },
      armour: { body: 0, leftArm: 2 },
      skills: [
        { id: 'dodge', bonus: 15 },
        { id: 'common-lore', name: 'Common Lore (Kilns)', bonus: 0 },
      ],
    })
  })

  test.each([
    [{ type: 'vehicle' }, 'Front armour'],
    [{ type: 'spaceship' }, 'spaceship'],
    [{ secChar: { wounds: {} } }, 'secChar.wounds.max'],
    [{ parts: { agi: { value: 'quick' } } }, 'quick'],
  ])('is left out with its name and the cause (%#)', (fields, cause) => {
    expect(read(fields).errors).toEqual([expect.stringMatching(`Cinder Reeve.*${cause}`)])
  })
})

describe('an attack', () => {
  const flags = {
    razorsharp: true,
    toxic: 0,
    blast: 0,
    concussive: -1,
    felling: '2',
    tearing: false,
    hidden: true,
  }
  test.each([
    [
      gun(),
      { damage: '2d10+1', penetration: '4', range: 70, rate: { single: true, semi: 2 }, clip: 16, reload: 4 },
    ],
    [
      gun({}, flags),
      { qualities: [{ id: 'razor-sharp' }, { id: 'toxic', rating: 0 }, { id: 'felling', rating: 2 }] },
    ],
    [gun({ ...profile('0', '0', 'sb*3'), class: 'Thrown' }), { class: 'thrown', damage: null, range: 12 }],
    [blade(), { class: 'melee', damage: '1d10+2', addsStrength: true, range: null }],
    [blade({ class: 'Melee Two-handed' }), { qualities: [{ id: 'two-handed' }] }],
    [
      power(
        'Psychic Blast',
        'prd10+wp',
        { testChar: 'psy', testMod: '-20', sustain: 'Half' },
        { blast: 'pr' },
      ),
      {
        damage: '3d10+5',
        power: {
          shape: 'blast',
          damage: 'PRd10+WPB',
          radius: 'PR',
          range: '10*PR',
          test: 'psyniscience',
          difficulty: -20,
          sustain: 'half',
        },
      },
    ],
    [power('Buff/Debuff', '1d10'), { class: 'psychic', damage: null }],
  ])('is read from its formulas and flags (%#)', (attack, weapon) => {
    const psykana = { pr: { value: attack.type === 'psychicPower' ? '3' : 0 } }
    expect(read({ items: [attack], psykana })).toMatchObject({ creature: { weapons: [weapon] }, notes: [] })
  })

  const round = item(
    'ammunition',
    'Frost shells',
    { ...profile('1d10', '9', '30'), default: false },
    { shocking: true },
  )
  test.each([
    [[blade({}, { crushing: true })], { damage: '1d10+6', addsStrength: true, qualities: [] }, '+4'],
    [
      [gun({ ammo: { _id: round._id } }), round],
      { penetration: '9', qualities: [{ id: 'shocking' }] },
      round.name,
    ],
    [[gun({}, { alternateprofiles: true })], { damage: '2d10+1' }, 'Alternateprofiles'],
    [[power('Other', '2d10')], { damage: '2d10' }, 'not an attack'],
    [[power('Other', '1d10', { range: { formula: 'pr^2' } })], { notes: 'pr^2' }, 'pr^2'],
    [[gun({ testMod: '10' })], { damage: '2d10+1' }, 'attack 10'],
    [[power('Psychic Bolt', '1d10', { range: {} })], { damage: '1d10' }, 'every power'],
    [[power('Other', '1d10', { sustain: 'Special' })], { notes: 'sustain: Special' }, 'Special'],
  ])('says what it decided or left out (%#)', (items, weapon, said) => {
    expect(read({ items })).toMatchObject({ creature: { weapons: [weapon] }, notes: saying(said) })
  })

  test('craftsmanship is added in play, and plain rounds are spare clips', () => {
    const clips = item('ammunition', 'Fuel', { default: true, class: 'Basic', type: 'Flame', amount: 3 })
    const [hook, burner] = read({ items: [blade({ quality: 'Best' }), gun(), clips] }).creature.weapons
    expect([hook.craftsmanship, hook.inProfile]).toEqual(['best', undefined])
    expect(burner.ammunitionTypes).toEqual([{ kind: 'standard', clips: 3 }])
  })
})
