import { produce } from 'immer'
import { describe, expect, test } from 'vitest'
import { blankCreature } from '../rules/d100/creature'
import { applyWrites, changeSchema, combine, diff, inverse, malformed, obstacles, withWrites } from './change'
import { deleteCharacter, planEncounter, saveCharacter } from './edits'
import { sceneOf } from './scene'
import { Chronicle } from './testing/chronicle'

const applied = (records, writes) => produce(records, (draft) => applyWrites(draft, writes))
const keysOf = ({ writes }) => writes.map(({ key }) => key).sort()
const addKael = (draft) => saveCharacter(draft, 'kael', blankCreature('kael', 'Kael'), true)

describe('diff', () => {
  test('writes whole records, with null for one that is made or deleted', () => {
    const before = { world: { campaign: { clock: 0, pools: {} } }, encounter: { old: { id: 'old' } } }
    const after = { world: { campaign: { clock: 5, pools: {} } }, encounter: { new: { id: 'new' } } }
    expect(diff(before, after)).toEqual([
      { key: 'world/campaign', before: { clock: 0, pools: {} }, after: { clock: 5, pools: {} } },
      { key: 'encounter/old', before: { id: 'old' }, after: null },
      { key: 'encounter/new', before: null, after: { id: 'new' } },
    ])
  })

  test('a record that differs only by an undefined field is not written', () => {
    expect(diff({ encounter: { a: { id: 'a' } } }, { encounter: { a: { id: 'a', x: undefined } } })).toEqual(
      [],
    )
  })

  test('its writes lead forwards, and their inverse leads back', () => {
    const book = new Chronicle()
    for (const recipe of [
      addKael,
      (draft) => planEncounter(draft, 'a', 'A'),
      (draft) => deleteCharacter(draft, 'kael'),
    ]) {
      const before = book.records
      const { writes } = book.edit(recipe)
      expect(obstacles(before, writes)).toEqual([])
      expect(applied(before, writes)).toEqual(book.records)
      expect(applied(book.records, inverse(writes))).toEqual(before)
    }
  })
})

describe('obstacles', () => {
  test('a record that has changed since', () => {
    const book = new Chronicle()
    const planned = book.plan('a')
    book.edit((draft) => (draft.encounter.a.name = 'Later'))
    expect(obstacles(book.records, inverse(planned.writes))).toEqual(['encounter/a'])
  })

  test('a later change to other records is none', () => {
    const book = new Chronicle()
    const planned = book.plan('a')
    book.plan('b')
    expect(obstacles(book.records, inverse(planned.writes))).toEqual([])
  })

  test('a character neither arrives nor stays without its stat block', () => {
    const book = new Chronicle()
    const before = book.records
    const change = book.edit(addKael)
    const only = (key) => change.writes.filter((write) => write.key === key)
    expect(keysOf(change)).toEqual(['character/kael', 'statBlock/kael'])
    expect(obstacles(before, only('character/kael'))).toEqual(['statBlock/kael'])
    expect(obstacles(book.records, inverse(only('statBlock/kael')))).toEqual(['character/kael'])
  })
})

describe('malformed', () => {
  const book = new Chronicle()
  const [write] = book.plan('a').writes
  test.each([
    ['an invalid record', [{ ...write, after: { ...write.after, round: -1 } }], 'encounter/a'],
    ['no value at all', [{ key: write.key, before: null }], 'encounter/a'],
    ['a record under another’s key', [{ ...write, key: 'encounter/b' }], 'encounter/b'],
    ['one key twice', [write, write], 'encounter/a'],
    ['deleting the settings', [{ key: 'settings/campaign', before: {}, after: null }], 'settings/campaign'],
    ['a second clock', [{ key: 'world/b', before: null, after: book.records.world.campaign }], 'world/b'],
  ])('%s is named', (_what, writes, key) => expect(malformed(writes)).toBe(key))

  test('sound writes pass', () =>
    expect(malformed(book.changes.flatMap(({ writes }) => writes))).toBeUndefined())
})

describe('a hostile id', () => {
  test.each([
    'encounter/constructor',
    'encounter/__proto__',
    'constructor/a',
    'encounter/../a',
    'encounter/',
  ])('%s is no key', (key) => {
    const writes = [{ key, before: null, after: null }]
    expect(changeSchema.safeParse({ ...new Chronicle().plan('a'), writes }).success).toBe(false)
    expect(malformed(writes)).toBe(key)
  })

  test('never reaches what every object inherits', () => {
    const book = new Chronicle()
    expect(sceneOf(book.records, 'constructor').fight).toBeNull()
    const { writes } = book.edit((draft) =>
      saveCharacter(draft, 'constructor', blankCreature('a', 'A'), true),
    )
    expect(writes.map(({ before }) => before)).toEqual([null, null])
    expect(Object).not.toHaveProperty('player')
  })
})

test('new records leave the old ones as they were, and share every table that is not written to', () => {
  const book = new Chronicle()
  const [before, copy] = [book.records, structuredClone(book.records)]
  const after = withWrites(before, book.plan('a').writes)
  expect([before, after]).toEqual([copy, book.records])
  expect(after.combatant).toBe(before.combatant)
})

test.each([['a'], ['b'], ['d'], ['a', 'b'], ['b', 'd'], ['a', 'b', 'c', 'd']])(
  'undo puts deleted records back in their places: %s %s',
  (...deleted) => {
    const book = new Chronicle()
    for (const id of 'abcd') book.plan(id)
    const together = diff(
      book.records,
      produce(book.records, (draft) => deleted.forEach((id) => delete draft.encounter[id])),
    )
    const oneByOne = deleted.map((id) => book.edit((draft) => delete draft.encounter[id]).writes)
    for (const undo of [inverse(together), combine(oneByOne.toReversed().flatMap(inverse))])
      expect(Object.keys(withWrites(book.records, undo).encounter)).toEqual([...'abcd'])
  },
)

test('writes in turn combine to one for each record, and none for one that came and went', () => {
  const book = new Chronicle()
  const before = book.records
  const changes = [book.tick(1), book.plan('a'), book.tick(2), book.edit((draft) => delete draft.encounter.a)]
  expect(combine(changes.flatMap(({ writes }) => writes))).toEqual(diff(before, book.records))
})

test('going back past a character’s edit and deletion puts them back in their place', () => {
  const book = new Chronicle()
  const save = (id) => book.edit((draft) => saveCharacter(draft, id, blankCreature(id, id), true))
  for (const id of ['ada', 'bo', 'cy']) save(id)
  const demoted = book.edit((draft) => (draft.character.bo.player = false))
  const deleted = book.edit((draft) => deleteCharacter(draft, 'bo'))
  const writes = combine([...inverse(deleted.writes), ...inverse(demoted.writes)])
  expect(Object.keys(withWrites(book.records, writes).character)).toEqual(['ada', 'bo', 'cy'])
})
