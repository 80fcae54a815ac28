import fc from 'fast-check'
import Papa from 'papaparse'
import { describe, expect, test } from 'vitest'
import { imported } from '../testing/actors'
import { mapColumns } from './columns'
import { sheetOf } from './delimited'

const saying = (...parts) => parts.map((part) => expect.stringContaining(part))
const cells = (line) => line.split('|')
const csv = (rows, delimiter = ',') => Papa.unparse(rows, { delimiter })

const HEADER = cells('Name|WS|BS|S|T|Ag|Int|Per|WP|Fel|Wounds|Armour|Weapons|Notes')
const GUN = 'Bilge gun (60m; S/3/-; 1d10+3 E; Pen 2; Clip 12; Reload Full)'
const EEL = cells(`Eel|31|32|33|34|35|36|37|38|39|12|2|${GUN}, Gaff (1d10+3 R)|Says "hiss"`)
const clean = csv([HEADER, EEL])
const plus = (headers, values) =>
  imported(
    csv([
      [...HEADER, ...headers],
      [...EEL, ...values],
    ]),
  )

describe('a d100 sheet', () => {
  test('gives a creature that can fight', () => {
    expect(imported(clean)).toMatchObject({
      creature: {
        characteristics: { ws: 31, bs: 32, s: 33, t: 34, ag: 35, int: 36, per: 37, wp: 38, fel: 39 },
        wounds: 12,
        armour: { body: 2 },
        weapons: [{ name: 'Bilge gun' }, { name: 'Gaff' }],
        notes: 'Says "hiss"',
      },
      errors: [],
    })
  })

  const headed = (line) => csv([cells(line), EEL])
  test.each([
    ['semicolons', csv([HEADER, EEL], ';')],
    ['tabs', csv([HEADER, EEL], '\t')],
    ['sep=', `sep=~\r\n${csv([HEADER, EEL], '~')}`],
    ['spaces after commas', csv([HEADER, EEL], ', ')],
    [
      'a Markdown table',
      [HEADER, HEADER.map(() => '---'), EEL].map((row) => `| ${row.join(' | ')} |`).join('\n'),
    ],
    ['a title and empty rows', `Foes, of the sump\n\n${csv([HEADER, HEADER.map(() => ''), EEL], ';')}\n\n`],
    ['another order', csv([HEADER.toReversed(), EEL.toReversed()])],
    ['a repeated header', csv([HEADER, HEADER, EEL])],
    ['UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
    ['an empty corner', csv([HEADER.with(0, ''), EEL])],
    ['Russian', headed('ИМЯ|бб|ДБ|С|Вын.|Лов|Инт|Вос|СВ|Общ|Раны|Броня|Оружие|Заметки')],
    [
      'variants and look-alikes',
      headed('Имя|НР|НС|C|Стойкость|Ловкость|Инт|Вос|CB|Товарищество|Раны|ОБ|Оружие|Заметки'),
    ],
    ['single letters', headed('Name|Weapon Skill (WS)|BS|S|T|A|I|P|W|F|Wounds|Armor|Weapon 1|Notes')],
    ['formatted numbers', csv([HEADER, EEL.with(1, '3.1E+01').with(2, '32,00')])],
    ['a row of totals', csv([HEADER, EEL, EEL.with(0, 'Total')])],
    ['W beside WP', csv([HEADER.with(10, 'W'), EEL])],
  ])('with %s gives the same', (_what, content) => {
    expect(imported(content).creatures).toEqual(imported(clean).creatures)
  })

  test('an unknown column goes to the notes, and is flagged once', () => {
    const { creatures, notes } = imported(
      csv([
        [...HEADER, 'Lair'],
        [...EEL, 'Drain'],
        [...EEL, 'Weir'],
      ]),
    )
    expect(creatures.map((each) => each.notes)).toEqual(saying('Lair: Drain', 'Lair: Weir'))
    expect(notes.filter((note) => note.includes('Lair'))).toHaveLength(1)
  })

  test('a name may look like a label', () => {
    expect(imported(csv([HEADER, EEL.with(0, 'Foe: Eel')])).names).toEqual(['Foe: Eel'])
  })

  test('lists and armour may take several columns', () => {
    expect(plus(['Weapon 2'], ['Net (1d5+3 I)']).creature.weapons).toHaveLength(3)
    const rows = [
      [...HEADER.with(11, 'Head'), 'Body', 'Руки'],
      [...EEL, '5', '3'],
    ]
    expect(imported(csv(rows)).creature.armour).toMatchObject({ head: 2, body: 5, leftArm: 3, leftLeg: 0 })
  })

  test.each([
    ['two columns for one field', csv([[...HEADER, 'Раны'], EEL]), '“Wounds” and “Раны”'],
    ['only a header', csv([HEADER]), 'holds no creatures'],
    ['no names', csv([HEADER.slice(1), EEL.slice(1)]), 'no column of names'],
    ['a cell too many', `${clean}\n${EEL.join(',')}`, 'foes.json:3, Eel: This row has 15 cells'],
    ['a stray quotation mark', `${clean}\n"Pike,1,2`, 'row 3'],
    ['a date', csv([HEADER, EEL.with(11, '04.04.2004')]), 'date'],
  ])('%s is a message, not a guess', (_what, content, cause) => {
    expect(imported(content).errors).toEqual(saying(cause))
  })
})

describe('a weapon in several columns', () => {
  const armed = (headers, values) =>
    imported(
      csv([
        [...HEADER.slice(0, 12), ...cells(headers)],
        [...EEL.slice(0, 12), ...cells(values)],
      ]),
    )

  test('is the weapon that one cell gives', () => {
    const { creature } = armed(
      'Weapon|Damage|Pen|Range|RoF|Clip|Reload|Weapon 2|Damage 2|Pen 2',
      'Bilge gun|1d10+3 E|2|60|S/3/-|12|Full|Gaff|1d10+3 R|-',
    )
    expect(creature.weapons).toEqual(imported(clean).creature.weapons)
  })

  test('is not guessed at when one Damage stands beside two names', () => {
    expect(armed('Weapon|Damage', 'Net, Gaff|1d10').notes).toContainEqual(
      expect.stringContaining('Damage: 1d10'),
    )
  })

  test('in Wrath & Glory', () => {
    const text =
      'Name,S,T,A,I,Wil,Int,Fel,Weapon,Damage,ED,AP,Range,Salvo\nEel,1,2,3,4,5,6,7,Dart,8,2,-1,6/12/18,1'
    const weapon = { name: 'Dart', damage: 8, ed: '2', ap: -1, range: [6, 12, 18], salvo: 1 }
    expect(imported(text).creature.weapons).toMatchObject([weapon])
  })
})

describe('a Wrath & Glory sheet', () => {
  const ROW = cells('old|Sump|Eel|TTT|1|2|3|4|5|6|7|10|2|8|9|-|-|Bite: 7 + 1 ED / Range 1')
  test.each([
    'State|Type|Name|Threat|S|T|A|I|Will|Int|Fell|Resilience (with AR)|Armour Rating|Defence|Wounds|Shock|Bonuses|Attacks',
    'Stan|Typ|Nazwa|Zagrożenie|S|Wt|Zr|I|SW|Int|Ogd|Odporność (z WP)|Wartość Pancerza|Obrona|Żywotność|Odporność Psychiczna|Premie|Atak',
    'State|Фракция|Имя|Угроза|Сила|Выносливость|Ловкость|Инициативность|Сила воли|Интеллект|Общительность|Стойкость|Класс брони|Защита|Раны|Шок|Бонусы|Атаки',
  ])('%s', (header) => {
    const { creature, notes } = imported(csv([cells(header), ROW]))
    expect(creature).toMatchObject({
      faction: 'Sump',
      attributes: {
        strength: 1,
        toughness: 2,
        agility: 3,
        initiative: 4,
        willpower: 5,
        intellect: 6,
        fellowship: 7,
      },
      ...{ resilience: 10, armour: 2, defence: 8, wounds: 9, shock: null, abilities: [] },
      weapons: [{ name: 'Bite', damage: 7 }],
    })
    expect(notes).toContainEqual(expect.stringContaining('retired'))
  })

  test('a table of weapons is no bestiary', () => {
    expect(mapColumns(cells('ID|Type|Name|Damage|ED|AP|Range 1|Salvo|Trait 1|Keywords'))).toBeUndefined()
  })
})

test.each([
  'The eel, which is long, wet and cross, waits; so do we.',
  'Eel\nWS\tBS\tS\tT\tAg\tInt\tPer\tWP\tFel\n31\t32\t33\t34\t35\t36\t37\t38\t39\nWounds: 12',
  `${csv([HEADER.slice(0, 10), EEL.slice(0, 10)], '\t')}\nWounds: 12\nSkills: Dodge`,
])('prose and stat blocks are no sheet: %#', (text) => expect(sheetOf(text, 'a')).toBeUndefined())

test('a sheet that is cut, shuffled or garbled gives creatures or a reason', () => {
  const place = fc.noBias(fc.nat(clean.length))
  fc.assert(
    fc.property(place, place, fc.constantFrom('', '"', ',', '\n', '\0', ';'), (from, to, mark) => {
      const { pack } = imported(clean.slice(0, from) + mark + clean.slice(to))
      expect(pack.creatures.length + pack.problems.length).toBeGreaterThan(0)
    }),
    { seed: 40_000, numRuns: 200 },
  )
})

test.each(['"', ',', ' ', '\n', 'a,'])('a very long run of %j is no hang', (piece) => {
  expect(imported(`${clean}\n${piece.repeat(50_000)}`).pack.problems).toBeDefined()
})
