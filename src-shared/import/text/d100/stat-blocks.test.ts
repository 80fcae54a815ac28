import { expect, test } from 'vitest'
import { imported } from '../../testing/actors'
import { readD100Text } from './stat-blocks'

const HEADINGS = 'WS BS S T Ag Int Per WP Fel'
const VALUES = '41 – 53 45 36 07 38 29 14'
const CHARACTERISTICS = { ws: 41, bs: 0, s: 53, t: 45, ag: 36, int: 7, per: 38, wp: 29, fel: 14 }
const FIELDS = `Movement: 4/8/12/24 Wounds: 17
Skills: Awareness (Per) +10, Intimidate (S).
Traits: Natural Weapons, Unnatural Toughness (×2).
Armour: None (All 2).
Weapons: Gaff (1d10+5 R; Pen 2; Tearing), oar (1d10+5 I).`
const BLOCK = `Silt Stalker\n${HEADINGS}\n${VALUES}\n${FIELDS}`

const row = (text, mark = ' | ') => text.split(' ').join(mark)
const pairs = (write) => HEADINGS.split(' ').map((word, index) => write(word, VALUES.split(' ')[index]))
const withTable = (table) => `Silt Stalker\n${table}\n${FIELDS}`

test.each(
  Object.entries({
    plain: BLOCK,
    'Windows lines': BLOCK.replaceAll('\n', '\r\n\r\n'),
    'a caption and a class': BLOCK.replace('Stalker', 'Stalker (Elite) Profile'),
    'one line': BLOCK.replaceAll('\n', ' '),
    'a heading above prose': `## Silt Stalker\n\nIt waits under the weir.\n\n${HEADINGS}\n${VALUES}\n${FIELDS}`,
    'Markdown with empty columns': `| Silt Stalker Profile | | |\n|---|---|---|\n| | ${row(HEADINGS)} |\n| ${row(VALUES)} | |\n\n${FIELDS.replace(/(\w+):/g, '**$1**:').replace('**Armour**:', '#### **armor:**')}`,
    'a wiki table': `== Silt Stalker ==\n{| class="wikitable"\n! ${row(HEADINGS, ' !! ')}\n|-\n| ${row(VALUES, ' || ')}\n|}\n${FIELDS.replace(/(\w+:)/g, "'''$1'''")}`,
    'a label a line': withTable(pairs((word, value) => `* ${word}: ${value}`).join('\n')),
    'pairs on a line': withTable(pairs((word, value) => `${word} ${value}`).join(', ')),
    'a forum': `Posted today.\n[b]Silt Stalker[/b]\n[tr][td]${row(HEADINGS, '[/td][td]')}[/td][/tr]\n${VALUES.replace('45', '45 (8)')}\n${FIELDS}`,
    'a bonus before its value': BLOCK.replace('45', '(8) 45'),
    'a bonus on its own line': withTable(`${HEADINGS}\n8\n${VALUES}`),
    'an Inf column': withTable(`${HEADINGS} Inf\n${VALUES} 05`),
    'values first': withTable(`${VALUES}\n${HEADINGS}`),
    'each value before its label': withTable(pairs((word, value) => `${value}\n${word}`).join('\n')),
    'split digits': withTable(`${HEADINGS}\n4 1 – 53 4 5 3 6 0 7 38 29 1 4`),
    'a token a line': BLOCK.replaceAll(' ', '\n'),
    'wraps, a page number and a stray heading': BLOCK.replace('Intimi', 'Intimi-\n')
      .replace('Natural ', 'Natural\n')
      .replace('Pen 2; ', 'Pen 2;\n\n214\n\n# Things of the Weir\n\n'),
    'a list of weapons': BLOCK.replace('Weapons: ', 'Weapons\n- ').replace(', oar', '\n- oar'),
  }),
)('%s', (layout, text) => {
  const { creatures, errors, notes } = imported(`${text}\n\n${text}`)
  const creature = {
    name: 'Silt Stalker',
    characteristics: CHARACTERISTICS,
    unnatural: { t: { times: 2 } },
    wounds: 17,
    stride: 1,
    armour: { head: 2, leftLeg: 2 },
    skills: [{ id: 'awareness', bonus: 10 }, { id: 'intimidate' }],
    traits: [{ name: 'Natural Weapons' }, {}],
    weapons: [
      { name: 'Gaff', damage: '1d10+5', penetration: '2', qualities: [{ id: 'tearing' }] },
      { name: 'oar' },
    ],
  }
  expect({ creatures, errors }).toMatchObject({ creatures: [creature, creature], errors: [] })
  expect(notes).toHaveLength(layout === 'a token a line' ? 2 : 0)
})

test('each block has its line, and prose between blocks is no part of a list', () => {
  const text = `Two of them wait.\n\n${BLOCK}\nThey hunt at dusk, in pairs.\n\n${BLOCK}`
  expect(readD100Text(text).map(({ line }) => line)).toEqual([3, 13])
  expect(imported(text).creature).toMatchObject({ weapons: [{}, {}], notes: 'They hunt at dusk, in pairs.' })
})

test.each([
  [`${BLOCK}\n†Silt Cloud: all shots at it are at –10.`, 'Silt Cloud'],
  [`${BLOCK}\nWounds: 30`, 'repeats a label'],
  [withTable(`${HEADINGS}\n(11)\n${VALUES}`), '(11)'],
  [BLOCK.replace('45', '845'), 'bonus of 8'],
])('what is not understood is flagged: %#', (text, flag) => {
  expect(imported(text)).toMatchObject({ creature: { wounds: 17 }, notes: [expect.stringContaining(flag)] })
})

test.each([
  [BLOCK.replace(' Wounds: 17', ''), 'Wounds'],
  [BLOCK.replace(VALUES, '+10 – +5 +5 – –10 – – –'), '+10'],
  [BLOCK.replace(' 14', ''), '8 values'],
  [withTable(`${HEADINGS}\n${VALUES}\n${VALUES}`), 'Several profiles'],
  [withTable(`${HEADINGS} ${HEADINGS}\n${VALUES} ${VALUES}`), 'Several profiles'],
])('what cannot be read is refused with its cause: %#', (text, cause) => {
  expect(imported(`${text}\n\n${BLOCK}`)).toMatchObject({
    creatures: [{}],
    errors: [expect.stringContaining(cause)],
  })
})

test('two tables and then two sets of labels are not mixed up', () => {
  expect(imported(`Eel\n${HEADINGS}\n${VALUES}\n${BLOCK}\n${FIELDS}`).creatures).toEqual([])
})

const RUSSIAN = `Иловый бес Размер: 1 Раны: 22
WS BS S T A I P W F Cor Inf
44 31 1056 846 35 20 33 41 08 100 12
Броня: – 5 4 3 T.b. 11 Погл. 11/16/15/14 SPD 4/8/12/24
Навыки: Awareness +10, Уклонение
Черты: Daemonic (3), Страх (2)
Оружие Дальность RoF Урон Pen Clip Rld Свойства
Гарпунный Rifle 60м S/2/– 1d10+5 R 4 6 2 Tearing, Надёжное
Багор Холодное 0-1 1d10+12 R 2 – – Felling (2)
ющее 1d5 обр
Кто коснётся его, теряет Раны: 3 за раунд.`

test('the text layer of a Russian book', () => {
  const { creatures, notes } = imported(`${RUSSIAN}\n${RUSSIAN}`)
  expect(creatures[1]).toMatchObject({
    name: 'Иловый бес',
    characteristics: { s: 56, t: 46, ag: 35, int: 20, per: 33, wp: 41, fel: 8 },
    unnatural: { s: { plus: 5 }, t: { plus: 4 } },
    size: 1,
    wounds: 22,
    armour: { head: 0, body: 5, leftArm: 4, leftLeg: 3 },
    weapons: [
      {
        name: 'Гарпунный Rifle',
        range: 60,
        penetration: '4',
        clip: 6,
        reload: 4,
        qualities: [{}, { id: 'reliable' }],
      },
      { name: 'Багор', class: 'melee', damage: '1d10+12', penetration: '2', qualities: [{ id: 'felling' }] },
    ],
    notes: expect.stringContaining('Cor 100'),
  })
  expect(notes).toEqual(Array(2).fill(expect.stringContaining('ющее')))
})

test.each([
  ['Cor Inf', 'Cor Inf и тогда он'],
  ['Cor Inf', 'Cor Inf\nнырнул под лёд'],
  ['100 12', '100 12 нырнул в ил'],
  ['44 31', 'нырнул 44 31'],
  ['WS BS', 'нырнул WS BS'],
])('the next column is spliced in at %s: %j', (clean, spliced) => {
  expect(imported(RUSSIAN.replace(clean, spliced)).creature).toMatchObject({
    name: 'Иловый бес',
    characteristics: { ws: 44, fel: 8 },
    wounds: 22,
    notes: expect.stringMatching(/нырнул|тогда/),
  })
})

test.each([
  'Weir Thug\nS T A I Wil Int Fel\n4 3 3 4 2 2 1\nWeapon Skill 5, Ballistic Skill 4\nWounds: 5',
  `A profile lists\n${row(HEADINGS, ', ')}\nin that order. Wounds come later.`,
])('nothing is found in other text: %#', (text) => {
  expect(readD100Text(text)).toEqual([])
})

test('cut, shuffled and garbled text gives no crash', () => {
  let seed = 7
  const below = (limit) => (seed = (seed * 48_271) % 2_147_483_647) % limit
  const source = `${BLOCK}\n${RUSSIAN}`
  for (let round = 0; round < 80; round++) {
    const parts = source.slice(0, source.length - below(300)).split(round % 2 ? '\n' : ' ')
    for (let change = 0; change < 4; change++)
      parts.splice(below(parts.length), below(2), parts[below(parts.length)], '(),;:|9-'[below(8)])
    expect(() => imported(parts.join(round % 2 ? '\n' : ' '))).not.toThrow()
  }
})

test.each(['(', 'a ', '1 ', '(1d5) ', 'a,\n', '1\n', 'Wounds: 1 ', '*'])(
  'a long run of %j does not hang',
  (run) => {
    for (const label of ['Weapons', 'Armour', 'Traits'])
      expect(() => imported(`${BLOCK}\n${label}: ${run.repeat(1_000)}`)).not.toThrow()
  },
)

test('the footnote that damage includes Strength needs no note', () => {
  expect(imported(BLOCK.replace(/\n(?=Weapons)/, '\n†Includes Strength Bonus.\n')).notes).toEqual(
    imported(BLOCK).notes,
  )
})
