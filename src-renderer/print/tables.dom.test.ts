import { expect, test } from 'vitest'
import { LANGUAGES } from '@shared/locales/languages'
import { translate } from '@shared/locales/translate'
import { BOOKS } from '@shared/rules/d100/books'
import { DAMAGE_TYPES } from '@shared/rules/d100/creature'
import { Bench as D100Bench } from '@shared/rules/d100/testing/bench'
import { everyone } from '@shared/rules/fight/fighter'
import { Bench as WngBench } from '@shared/rules/wng/testing/bench'
import { SHEETS } from '../games/sheets'

const tablesOf = ({ situation }) => SHEETS[situation.options.system].tablesFor(everyone(situation))
const titlesOf = (bench) => [
  ...new Set(tablesOf(bench).map(({ title }) => translate('en', title).split(':')[0])),
]
const rowsOf = (bench, language = 'en') =>
  tablesOf(bench).flatMap(({ rows }) =>
    rows.map(({ roll, name, effects }) =>
      [roll, name, ...effects].map((each) => translate(language, each)).join(' | '),
    ),
  )

const armed = (...types) => ({ weapons: types.map((type) => ({ type, damage: '1d10' })) })
const HERO = { player: true, ...armed('explosive') }
const WITCH = { psyRating: 2, ...armed('rending') }
const calm = (effects) => [{ min: 1, max: 100, label: { en: 'Hush' }, effects }]

test.each([
  ['a nameless foe takes no criticals', armed('rending'), {}, ['Rending']],
  ['Zealous Hatred reaches a nameless foe', armed('rending'), { family: 'second' }, ['Explosive', 'Rending']],
  ['Fear brings Shock', { ...armed('impact'), traits: ['Fear (2)'] }, {}, ['Impact', 'Shock table']],
  ['phenomena that lead nowhere', WITCH, { phenomenaTable: calm([]) }, ['Rending', 'Table of Phenomena']],
  [
    'Perils that burn and frighten',
    WITCH,
    {
      phenomenaTable: calm([{ op: 'roll_perils' }]),
      perilsTable: calm([
        {
          op: 'area',
          who: 'all',
          effects: [
            { op: 'damage', dice: '1d10', type: 'energy' },
            { op: 'fear_test', rating: 1 },
          ],
        },
      ]),
    },
    ['Energy', 'Rending', 'Shock table', 'Table of Phenomena', 'Table of Perils'],
  ],
])('only the d100 tables that the fight can reach: %s', (_name, foe, options, titles) => {
  expect(titlesOf(new D100Bench({ hero: HERO, foe }, options)).sort()).toEqual(titles.sort())
})

test('the GM’s own rows are worded from their effects', () => {
  const effects = [
    {
      op: 'test',
      char: 'T',
      modifier: -10,
      fail: [{ op: 'stunned', rounds: '1d5' }],
      pass: [{ op: 'fatigue', levels: '1' }],
    },
    {
      op: 'no_actions',
      until: 'snap_out',
      snap_modifier: -20,
      after: [{ op: 'test_penalty', tests: 'all', value: -10, until: 'encounter' }],
    },
  ]
  const bench = new D100Bench({ hero: HERO, foe: { traits: ['Fear (1)'] } }, { shockTable: calm(effects) })
  expect(rowsOf(bench).at(-1).split(' | ')).toEqual([
    '1+',
    'Hush',
    'T test at −10 (fail: Stunned for 1d5 rounds; pass: Fatigue 1)',
    'Cannot act until it snaps out (−20), then: −10 to all tests for the fight',
  ])
})

test('Wrath & Glory: Troops reach no table, a psyker reaches Perils, and the GM’s own table is printed', () => {
  const troop = { classes: ['troop', 'troop', 'troop', 'troop', 'troop'] }
  expect(titlesOf(new WngBench({ troop }))).toEqual([])
  const memorableInjuries = [{ min: 1, max: 6, label: { en: 'Scar' }, escalation: { en: 'Furrow' } }]
  const plain = new WngBench({ hero: { player: true }, troop }, { memorableInjuries })
  expect(titlesOf(plain)).toEqual([
    'Table of critical hits',
    'Table of complications',
    'Table of Memorable Injuries',
  ])
  expect(rowsOf(plain).at(-1)).toBe('1–6 | Scar | a second time: Furrow')
  expect(titlesOf(new WngBench({ witch: { ...troop, keywords: ['Psyker'] } }))).toEqual(['Table of Perils'])
})

test('Wrath & Glory: a complication says which action and test end it', () => {
  const rows = rowsOf(new WngBench({ hero: { player: true } })).join('\n')
  expect(rows).toMatch(/Mechanism sticks.*to end: Combat Action, Tech, DN 2/)
  expect(rows).toMatch(/Lodged fast.*to end: Simple Action, Strength, DN 3/)
  expect(rows).toMatch(/Tangled up.*to end: Simple Action, Strength, DN 4/)
  expect(rows).toMatch(/Grit in the eyes.*to end: Combat Action, Medicae, DN 2/)
})

test('every built-in row has words in both languages', () => {
  const foe = { ...WITCH, ...armed(...DAMAGE_TYPES), traits: ['Fear (1)'] }
  const benches = [
    ...['dark-heresy', 'deathwatch', 'dark-heresy-2'].map(
      (book) => new D100Bench({ hero: HERO, foe }, BOOKS[book]),
    ),
    new WngBench({ hero: { player: true, keywords: ['Psyker'] } }),
  ]
  for (const language of LANGUAGES) {
    const rows = benches.flatMap((bench) => rowsOf(bench, language))
    expect(rows.length).toBeGreaterThan(3 * 160)
    // A message that fails shows its key.
    expect(rows.filter((row) => /[a-z]\.[a-z]|undefined|\(\)|\| $/.test(row))).toEqual([])
  }
})
