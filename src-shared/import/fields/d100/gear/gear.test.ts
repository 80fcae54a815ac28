import { describe, expect, test } from 'vitest'
import { csvOf } from '../../../../bestiary/export/csv'
import { keysOf } from '../../../../lists'
import { blankCreature, blankWeapon } from '../../../../rules/d100/creature'
import { ROUNDS } from '../../../../rules/d100/gear/ammunition'
import { GRADES, UPGRADE_IDS } from '../../../../rules/d100/gear/schema'
import { imported } from '../../../testing/actors'

const PROFILE = 'WS BS S T Ag Int Per WP Fel\n41 32 53 45 35 27 38 29 14\nWounds: 9'
const block = (...lines) => imported(['Silt Stalker', PROFILE, ...lines].join('\n'))
const gearOf = ({ craftsmanship, upgrades, ammunitionTypes, inProfile }) => ({
  craftsmanship,
  upgrades,
  ammunitionTypes,
  inProfile,
})
const saying = (...parts) => parts.map((part) => expect.stringContaining(part))
const GUN = '30m; S/3/-; 1d10+3 I'

describe('a weapon’s gear', () => {
  test.each([
    ['Mono-gaff (1d10+5 R; Pen 2)', { upgrades: ['mono'], inProfile: ['mono'] }, 'taken to hold'],
    ['Gaff (1d10+5 R; Pen 0; Mono)', { upgrades: ['mono'] }, 'is added'],
    ['Мономеч (1к10+5 Р; Проб 2)', { upgrades: ['mono'], inProfile: ['mono'] }, 'taken to hold'],
    ['Monofilament net (1d10+5 R; Pen 2)', {}],
    ['Best-quality gaff (1d10+6 R)', { craftsmanship: 'best', inProfile: ['best'] }, 'taken to hold'],
    ['Багор хорошего качества (1к10+5 Р)', { craftsmanship: 'good' }],
    [`Inferno pistol (${GUN})`, {}],
    [
      `Bilge gun (${GUN}; red-dot laser sight; Poor craftsmanship)`,
      { craftsmanship: 'poor', upgrades: ['red-dot'] },
    ],
    [
      `Bilge gun (${GUN}; Clip 9) with three spare clips`,
      { ammunitionTypes: [{ kind: 'standard', clips: 3 }] },
    ],
    [
      `Bilge gun with man-stopper rounds (${GUN}; Pen 3)`,
      { ammunitionTypes: [{ kind: 'man-stopper' }], inProfile: ['man-stopper'] },
      'taken to hold',
    ],
    [
      `Обрез (${GUN}) с оптическим прицелом и 4 магазинами`,
      { upgrades: ['telescopic'], ammunitionTypes: [{ kind: 'standard', clips: 4 }] },
    ],
    ['Gaff (1d10+5 R; Suspensors)', {}, 'does not apply'],
  ])('%s', (weapon, gear, ...flags) => {
    const { creature, notes } = block(`Weapons: ${weapon}`)
    expect([gearOf(creature.weapons[0]), notes]).toEqual([gear, saying(...flags)])
  })

  test('a sheet may give it columns', () => {
    const { creature } = imported(
      'Name;WS;BS;S;T;Ag;Int;Per;WP;Fel;Wounds;Weapon;Damage;Range;Craftsmanship;Upgrades;Ammunition\n' +
        'Eel;41;32;33;45;35;27;38;29;14;9;Bolter;1d10+5 X;90;Good;Targeter, Suspensors;Inferno',
    )
    expect(gearOf(creature.weapons[0])).toEqual({
      craftsmanship: 'good',
      upgrades: ['targeter', 'suspensors'],
      ammunitionTypes: [{ kind: 'inferno' }],
    })
  })

  const ARMS = `Weapons: Bolter (90m; S/3/-; 1d10+5 X; Clip 24), Stub pistol (${GUN}; Clip 9), Gaff (1d10+5 R)`
  const spare = (kind, clips) => ({
    ammunitionTypes: [...(kind === 'standard' ? [] : [{ kind: 'standard' }]), { kind, clips }],
  })
  test.each([
    ['Gear: rope, 5 bolter clips', [spare('standard', 5), {}]],
    ['Gear: 2 clips of dumdum bullets, 1 clip of Kraken rounds', [spare('kraken', 1), spare('dumdum', 2)]],
    ['Снаряжение: 3 магазина бронебойных патронов', [{}, spare('man-stopper', 3)]],
    ['Gear: red-dot sight (attached to stub pistol)', [{}, { upgrades: ['red-dot'] }]],
    ['Gear: 4 spare clips', [spare('standard', 4), spare('standard', 4)], 'given to each'],
    ['Gear: telescopic sight', [{}, {}], 'not clear which weapon'],
    ['Gear: mono-knife', [{}, {}], 'not clear which weapon'],
    ['Gear: best-quality clothes', [{}, {}]],
  ])('%s', (line, guns, ...flags) => {
    const { creature, notes } = block(ARMS, line)
    expect([creature.weapons.map(gearOf), notes]).toEqual([[...guns, {}], saying(...flags)])
  })
})

describe('what is worn', () => {
  test.each([
    [
      'Armour: Power armour (All 8)',
      { powered: 'full', inProfile: ['strength', 'size'] },
      [],
      'Strength of 53',
    ],
    [
      'Броня: Лёгкая силовая броня (Все 8)',
      { powered: 'light', inProfile: ['strength'] },
      [],
      'Strength of 53',
    ],
    ['Armour: Best-quality carapace (All 8)', { craftsmanship: 'best', inProfile: ['armour'] }, []],
    ['Armour: Plate (All 8), Refractor Field', undefined, ['Refractor Field']],
    ['Armour: Plate (All 8), good-quality conversion field', undefined, ['Conversion Field (overload 5)']],
    ['Armour: 8\nGear: rope, rosarius', undefined, ['rosarius']],
    ['Armour: 8\nWeapons: Storm shield (1d10+5 I)', undefined, ['Storm shield']],
    ['Броня: 8/8/8/8 щит-купол 1-35/10', undefined, ['щит-купол 1-35/10'], 'kept as text'],
  ])('%s', (lines, suit, traits, ...flags) => {
    const { creature, notes } = block(lines)
    expect([creature.armour.body, creature.suit, creature.traits.map(({ name }) => name), notes]).toEqual([
      8,
      suit,
      traits,
      saying(...flags),
    ])
  })
})

describe('all gear comes back from an export', () => {
  const gun = (gear, fields) => ({
    ...blankWeapon('1', 'Gun'),
    range: 50,
    clip: 10,
    penetration: '4',
    ...fields,
    ...gear,
  })
  const weapons = [
    ...GRADES.map((craftsmanship) => gun({ craftsmanship })),
    ...UPGRADE_IDS.map((id) => gun({ upgrades: [id] }, id === 'forearm-mount' && { class: 'pistol' })),
    ...keysOf(ROUNDS).map((kind) => gun({ ammunitionTypes: [{ kind, clips: 3 }] })),
    gun({
      ammunitionTypes: [
        { kind: 'expander', clips: 0 },
        { kind: 'standard', clips: 1 },
      ],
      inProfile: ['expander'],
    }),
  ]
  const suits = [
    { powered: 'full', craftsmanship: 'best', maxAgility: 25, inProfile: ['size'] },
    { powered: 'light', craftsmanship: 'poor' },
  ]
  const creatures = suits.map((suit, n) => ({
    ...blankCreature(`c${n}`, `Foe ${n}`),
    suit,
    traits: [{ name: 'Storm Shield (60/5)' }],
    weapons: n === 0 ? weapons : [],
  }))
  const kept = ({ suit, stride, characteristics, weapons: arms, traits }) => [
    { suit, stride, characteristics, traits: traits.length },
    arms.map(gearOf),
  ]

  test.each([
    ['an English sheet', () => csvOf(creatures, 'en')],
    ['a Russian sheet', () => csvOf(creatures, 'ru')],
    ['a pack', () => ({ ...imported(csvOf([], 'en')).pack, problems: [], creatures })],
  ])('as %s', (_name, file) => expect(imported(file()).creatures.map(kept)).toEqual(creatures.map(kept)))
})
