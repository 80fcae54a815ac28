import { produce } from 'immer'
import { describe, expect, test } from 'vitest'
import { blankCreature } from '../rules/d100/creature'
import {
  applyWrites,
  changeSchema,
  combine,
  diff,
  inverse,
  firstInvalidKey,
  conflictingKeys,
  withWrites,
} from './change'
import { deleteCharacter, deleteEncounter, planEncounter, saveCharacter } from './edits'
import { sceneOf } from './scene'
import { CampaignBuilder } from './testing/campaign-builder'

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
    const builder = new CampaignBuilder()
    for (const recipe of [
      addKael,
      (draft) => planEncounter(draft, 'a', 'A'),
      (draft) => deleteCharacter(draft, 'kael'),
    ]) {
      const before = builder.records
      const { writes } = builder.edit(recipe)
      expect(conflictingKeys(before, writes)).toEqual([])
      expect(applied(before, writes)).toEqual(builder.records)
      expect(applied(builder.records, inverse(writes))).toEqual(before)
    }
  })
})

describe('conflictingKeys', () => {
  test('a record that has changed since', () => {
    const builder = new CampaignBuilder()
    const planned = builder.plan('a')
    builder.edit((draft) => (draft.encounter.a.name = 'Later'))
    expect(conflictingKeys(builder.records, inverse(planned.writes))).toEqual(['encounter/a'])
  })

  test('a later change to other records is none', () => {
    const builder = new CampaignBuilder()
    const planned = builder.plan('a')
    builder.plan('b')
    expect(conflictingKeys(builder.records, inverse(planned.writes))).toEqual([])
  })

  test('a character neither arrives nor stays without its stat block', () => {
    const builder = new CampaignBuilder()
    const before = builder.records
    const change = builder.edit(addKael)
    const only = (key) => change.writes.filter((write) => write.key === key)
    expect(keysOf(change)).toEqual(['character/kael', 'statBlock/kael'])
    expect(conflictingKeys(before, only('character/kael'))).toEqual(['statBlock/kael'])
    expect(conflictingKeys(builder.records, inverse(only('statBlock/kael')))).toEqual(['character/kael'])
  })
})

describe('firstInvalidKey', () => {
  const builder = new CampaignBuilder()
  const [write] = builder.plan('a').writes
  test.each([
    ['an invalid record', [{ ...write, after: { ...write.after, round: -1 } }], 'encounter/a'],
    ['no value at all', [{ key: write.key, before: null }], 'encounter/a'],
    ['a record under another’s key', [{ ...write, key: 'encounter/b' }], 'encounter/b'],
    ['one key twice', [write, write], 'encounter/a'],
    ['deleting the settings', [{ key: 'settings/campaign', before: {}, after: null }], 'settings/campaign'],
    ['a second clock', [{ key: 'world/b', before: null, after: builder.records.world.campaign }], 'world/b'],
  ])('%s is named', (_what, writes, key) => expect(firstInvalidKey(writes)).toBe(key))

  test('sound writes pass', () =>
    expect(firstInvalidKey(builder.changes.flatMap(({ writes }) => writes))).toBeUndefined())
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
    expect(changeSchema.safeParse({ ...new CampaignBuilder().plan('a'), writes }).success).toBe(false)
    expect(firstInvalidKey(writes)).toBe(key)
  })

  test('never reaches what every object inherits', () => {
    const builder = new CampaignBuilder()
    expect(sceneOf(builder.records, 'constructor').fight).toBeNull()
    const { writes } = builder.edit((draft) =>
      saveCharacter(draft, 'constructor', blankCreature('a', 'A'), true),
    )
    expect(writes.map(({ before }) => before)).toEqual([null, null])
    expect(Object).not.toHaveProperty('player')
  })
})

test('new records leave the old ones as they were, and share every table that is not written to', () => {
  const builder = new CampaignBuilder()
  const [before, copy] = [builder.records, structuredClone(builder.records)]
  const after = withWrites(before, builder.plan('a').writes)
  expect([before, after]).toEqual([copy, builder.records])
  expect(after.combatant).toBe(before.combatant)
})

test.each([['a'], ['b'], ['d'], ['a', 'b'], ['b', 'd'], ['a', 'b', 'c', 'd']])(
  'undo puts deleted records back in their places: %s %s',
  (...deleted) => {
    const builder = new CampaignBuilder()
    for (const id of 'abcd') builder.plan(id)
    const together = diff(
      builder.records,
      produce(builder.records, (draft) => deleted.forEach((id) => deleteEncounter(draft, id))),
    )
    const oneByOne = deleted.map((id) => builder.edit((draft) => deleteEncounter(draft, id)).writes)
    for (const undo of [inverse(together), combine(oneByOne.toReversed().flatMap(inverse))])
      expect(Object.keys(withWrites(builder.records, undo).encounter)).toEqual([...'abcd'])
  },
)

test('writes in turn combine to one for each record, and none for one that came and went', () => {
  const builder = new CampaignBuilder()
  const before = builder.records
  const changes = [
    builder.tick(1),
    builder.plan('a'),
    builder.tick(2),
    builder.edit((draft) => delete draft.encounter.a),
  ]
  expect(combine(changes.flatMap(({ writes }) => writes))).toEqual(diff(before, builder.records))
})

test('going back past a character’s edit and deletion puts them back in their place', () => {
  const builder = new CampaignBuilder()
  const save = (id) => builder.edit((draft) => saveCharacter(draft, id, blankCreature(id, id), true))
  for (const id of ['ada', 'bo', 'cy']) save(id)
  const demoted = builder.edit((draft) => (draft.character.bo.player = false))
  const deleted = builder.edit((draft) => deleteCharacter(draft, 'bo'))
  const writes = combine([...inverse(deleted.writes), ...inverse(demoted.writes)])
  expect(Object.keys(withWrites(builder.records, writes).character)).toEqual(['ada', 'bo', 'cy'])
})
