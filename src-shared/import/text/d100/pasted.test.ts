import { describe, expect, test } from 'vitest'
import { bonusFor } from '../../../rules/d100/characteristics'
import { imported } from '../../testing/actors'

const HEADINGS = 'WS BS S T Ag Int Per WP Fel'
const VALUES = '41 32 53 45 36 27 38 29 14'
const table = (name, values = VALUES) => `${name}\n${HEADINGS}\n${values}`
const fields = (wounds, weapon) =>
  `Wounds: ${wounds}\nArmour: Hide (All 2).\nWeapons: ${weapon} (1d10+9 R; Pen 2).`
const summary = ({ creatures }) =>
  creatures.map(({ name, wounds, weapons }) => [name, wounds, ...weapons.map((each) => each.name)].join())
const saying = (...parts) => parts.map((part) => expect.stringContaining(part))

test.each([
  ['⁹53 ⁸45', 9, 8, []],
  ['53 ⁸45', 5, 8, []],
  ['53⁹ 45', 9, 4, []],
  ['53 (8)45', 5, 8, []],
  ['53 <sup>8</sup>45', 5, 8, []],
  ['(9) 53 (8) 45', 9, 8, []],
  ['53 (9) 45 (8)', 9, 8, []],
  ['(9) 53 45', 9, 4, []],
  ['53 (9) 45', 9, 4, ['between S and T']],
  ['53 ^8^45', 5, 8, []],
  ['53 45 (x2)', 5, 8, []],
  ['53 (73) 45', 5, 4, ['53 and 73']],
])('Strength and Toughness of %s have bonuses of %i and %i', (values, s, t, said) => {
  const { creature, notes } = imported(
    `${table('Eel', VALUES.replace('53 45', values))}\n${fields(9, 'Gaff')}`,
  )
  expect(['bs', 's', 't', 'ag'].map((key) => bonusFor(creature, key))).toEqual([3, s, t, 3])
  expect(notes).toEqual(saying(...said))
})

test.each(['WS BS S T Ag I nt Per WP Fel', 'W S B S S T A g Int Pe r W P F el'])(
  'kerning splits %s',
  (split) => {
    const { creature } = imported(`Eel\n${split}\n${VALUES}\n${fields(9, 'Gaff')}`)
    expect(Object.values(creature.characteristics).join(' ')).toBe(VALUES)
  },
)

test.each(['\n364\nXII: Adversaries\n', '\nThings of the Weir\n18\n', '\n7\n'])(
  'a page ends after Pen: %j',
  (foot) => {
    const { creature } = imported(`${table('Eel')}\n${fields(9, 'Gaff').replace('Pen ', `Pen${foot}`)}`)
    expect(creature.weapons).toMatchObject([{ penetration: '2', qualities: [], notes: '' }])
  },
)

describe('no creature gets its neighbour’s fields', () => {
  const floating = (heading, caption, wounds, weapon) =>
    `${heading}\nIt waits under the weir for the ferry.\n${fields(wounds, weapon)}\n${table(caption)}\n`

  test('when each table floats below its own', () => {
    const read = imported(floating('EEL', 'Eel', 9, 'Gaff') + floating('PIKE', 'Pike Profile', 14, 'Tail'))
    expect([summary(read), read.notes]).toEqual([['Eel,9,Gaff', 'Pike,14,Tail'], []])
  })

  test('when floating tables cannot be matched by name', () => {
    const read = imported(floating('THE EEL', 'Eel', 9, 'Gaff') + floating('THE PIKE', 'Pike', 14, 'Tail'))
    expect([summary(read), read.errors]).toEqual([[], saying('above their tables', 'above their tables')])
  })

  test.each([
    '### Old Eel\nWounds: 20',
    '### Old Eel\nThe old ones keep to the deep.',
    'Old Eel\nThe old ones keep to the deep.',
    'Gear: None.\n### Old Eel',
    '### Old Eel',
    '**Variant: Old Eel**',
  ])('when a variant or a sidebar follows: %j', (opening) => {
    const read = imported(`${table('Eel')}\nWounds: 9\n${opening}\nArmour: All 5.\nWeapons: Fang (1d10 R).`)
    expect(read).toMatchObject({
      creature: { wounds: 9, armour: { body: 0 }, weapons: [] },
      notes: saying('Old Eel'),
    })
    expect(read.creature.notes).toContain('Fang')
  })

  test('but its own go on past a running head, and past a section of prose', () => {
    const text = `Wounds: 9\n# Things of the Weir\nArmour: All 5.\n## Tactics\nIt waits for the ferry.\n## Weapons\nFang (1d10 R)`
    expect(imported(`${table('Eel')}\n${text}`).creature).toMatchObject({
      armour: { body: 5 },
      weapons: [{ name: 'Fang' }],
    })
  })
})

test('a creature with dashes for values is read', () => {
  const row = (cells) => `| ${cells.join(' | ')} |`
  const rows = [HEADINGS.split(' '), Array(9).fill('---'), Array(9).fill('-')].map(row)
  expect(imported(`## Midges\n${rows.join('\n')}\nMagnitude: 20`).creature).toMatchObject({
    name: 'Midges',
    magnitude: 20,
  })
})

test('a wiki’s links, pictures and comments are no part of a block', () => {
  const text = `![Eel](eel.png)\n[Wounds](harm.md):\n\n<!-- Wounds: 99\n-->\n9\n\n[Weapons](arms.md#a): Gaff (1d10+5 R; [Tearing](q.md)).`
  expect(imported(`${table('# Eel')}\n${text}`)).toMatchObject({
    creature: { wounds: 9, weapons: [{ name: 'Gaff', qualities: [{ id: 'tearing' }] }] },
    notes: [],
  })
})

describe('armour drawn as a figure', () => {
  const FIGURE = 'H 01-10\n4\nAR 11-20\n2 6\nAL 21-30\n1 5\nB 31-70\n3 7\nLR 71-85\n0 4\nLL 86-00\n0 4'
  const read = (figure) => imported(`${table(`Eel (Elite) 9\n${figure}`)}\nSkills: Dodge`)

  test.each([FIGURE, FIGURE.replaceAll('\n', ' '), FIGURE.replaceAll(' ', '\n')])('is read: %j', (figure) => {
    const armour = { head: 0, rightArm: 2, leftArm: 1, body: 3, rightLeg: 0, leftLeg: 0 }
    expect(read(figure)).toMatchObject({
      creature: { name: 'Eel', wounds: 9, armour, unnatural: {} },
      notes: [],
    })
  })

  test('is not guessed at if its totals disagree', () => {
    const { creatures, notes, errors } = read(FIGURE.replace('3 7', '3 9'))
    expect(creatures.filter(({ armour }) => armour.body > 0)).toEqual([])
    expect([...notes, ...errors]).not.toEqual([])
  })
})

function actorWith(keys) {
  const characteristics = Object.fromEntries(keys.split(' ').map((key) => [key, { value: 30, advances: 0 }]))
  return { name: 'Mudcrab', type: 'npc', system: { characteristics, wounds: { max: 9 } }, items: [] }
}

test.each([
  [`export const eel = \`${table('Eel')}\nWounds: 9\``, 'source code'],
  ['import json\nfrom foes import eel\n', 'source code'],
  ['Mudcrab\nArmor Class 13\nHit Points 9\nSTR DEX CON INT WIS CHA\n9 9 9 9 9 9', 'another game'],
  ['Mudcrab\nM WS BS S T I Ag Dex Int WP Fel W\n4 30 30 30 30 30 30 30 30 30 30 12', 'another game'],
  ['Name,M,WS,BS,S,T,I,Ag,Dex,Int,WP,Fel,W\nMudcrab,4,30,30,30,30,30,30,30,30,30,30,12', 'another game'],
  [`Mudcrab\nWS BS Str Tgh Ag Int Per Wil Fel\n${VALUES}\nWounds: 9\nClaw: 4 + SL Damage`, 'another game'],
  [actorWith('ws bs s t i ag dex int wp fel'), 'another game'],
  [actorWith('ws bs str tgh ag int per wil fel'), 'another game'],
  [actorWith('ws bs s t ag int wp fel'), 'not a bestiary'],
  [{ name: 'Mudcrab', type: 'npc', system: { hp: 9 }, items: [], _stats: { systemId: 'crabs' } }, '“crabs”'],
])('another kind of file is told so: %#', (file, cause) => {
  expect(imported(file)).toMatchObject({ creatures: [], errors: saying(cause) })
})

test('a heading between two fields, which may be a running head or a variant’s, is flagged', () => {
  const read = imported(`${table('Eel')}\nWounds: 9\n### Bruiser\nArmour: All 5.`)
  expect(read).toMatchObject({ creature: { armour: { body: 5 } }, notes: saying('after “Bruiser”') })
})
