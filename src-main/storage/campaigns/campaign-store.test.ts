import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { inverse } from '@shared/campaign/change'
import { entriesOf, stacksOf } from '@shared/campaign/undo'
import { campaignWith } from '../../testing/campaign'
import { contentsOf, scratch } from '../../testing/folders'

const sample = await open(import.meta.filename)
const handles = Object.getPrototypeOf(sample)
await sample.close()

const diskFull = Object.assign(new Error('No space left'), { code: 'ENOSPC' })
const unsaved = { key: expect.any(String), params: expect.anything() }

test('a change is written, then synced, and only then acknowledged', async () => {
  const { builder, store, journal } = await campaignWith('first')
  const events = []
  const { datasync } = handles
  vi.spyOn(handles, 'datasync').mockImplementation(async function () {
    if (readFileSync(journal, 'utf8').includes('Засада a')) events.push('written')
    await datasync.call(this)
    events.push('synced')
  })
  await store.append(builder.plan('a'))
  expect([...events, 'acknowledged']).toEqual(['written', 'synced', 'acknowledged'])
})

test('changes sent without waiting keep their order, and a long run writes a checkpoint', async () => {
  const { builder, store, reopen, checkpoint } = await campaignWith()
  const replies = await Promise.all(
    Array.from({ length: 250 }, (_, n) => store.append(builder.plan(`e${n}`))),
  )
  expect(new Set(replies)).toEqual(new Set([null]))
  expect((await store.history(null)).changes).toEqual(builder.changes)
  await store.flush()
  expect(JSON.parse(readFileSync(checkpoint, 'utf8')).head).toBe('c251')
  expect((await reopen()).records).toEqual(builder.records)
})

test('a long history is handed over in pages, which go on to changes made meanwhile', async () => {
  const { builder, store, reopen } = await campaignWith()
  await Promise.all(Array.from({ length: 520 }, (_, n) => store.append(builder.tick(n + 1))))
  await store.close()
  const reopened = await reopen()
  const first = await reopened.history('unknown')
  await reopened.append(builder.plan('a'))
  const second = await reopened.history(first.changes.at(-1).id)
  const third = await reopened.history(second.changes.at(-1).id)
  expect([first, second, third].map(({ whole, more }) => [whole, more])).toEqual([
    [true, true],
    [false, true],
    [false, false],
  ])
  expect([first, second, third].flatMap(({ changes }) => changes)).toEqual(builder.changes)
})

test('a repeated id is ignored, also after a restart', async () => {
  const { root, builder, store, reopen } = await campaignWith('a', 'b')
  const before = contentsOf(root)
  expect(await store.append(builder.changes[1])).toBeNull()
  expect(await (await reopen()).append(builder.changes[2])).toBeNull()
  expect(contentsOf(root)).toEqual(before)
})

test('undo is a change too, so it can be redone after a restart', async () => {
  const { builder, store, reopen } = await campaignWith('a')
  const [, planned] = builder.changes
  const reverts = { as: 'undo', changes: [{ id: planned.id, scope: 'campaign' }] }
  await store.append({ ...planned, id: 'u', parent: planned.id, writes: inverse(planned.writes), reverts })
  const reopened = await reopen()
  expect(reopened.records.encounter).toEqual({})
  expect(stacksOf((await reopened.history(null)).changes.flatMap(entriesOf))).toMatchObject({
    done: [],
    undone: [{ id: planned.id }],
  })
})

test.each([
  ['another parent', () => ({ parent: 'c1' })],
  [
    'a stale record',
    ({ writes }) => ({ writes: [...writes, { key: 'encounter/a', before: null, after: null }] }),
  ],
  [
    'an invalid record',
    ({ writes }) => ({ writes: [...writes, { key: 'encounter/z', before: null, after: 1 }] }),
  ],
])('a change with %s is refused whole', async (_what, spoil) => {
  const { root, builder, store } = await campaignWith('a')
  const [files, records] = [contentsOf(root), builder.records]
  const change = builder.plan('b')
  expect(() => store.append({ ...change, ...spoil(change) })).toThrow('was not kept')
  expect([contentsOf(root), store.records]).toEqual([files, records])
  expect(await store.append(change)).toBeNull()
})

describe('a failed write', () => {
  async function halfWritten(bytes) {
    await this.write(bytes.subarray(0, 50))
    throw diskFull
  }

  test.each([
    ['half a line', () => vi.spyOn(handles, 'appendFile').mockImplementation(halfWritten)],
    ['a whole line that did not sync', () => vi.spyOn(handles, 'datasync').mockRejectedValue(diskFull)],
  ])('that left %s is held, and goes on in a new journal', async (_what, fail) => {
    const { builder, store, reopen, journal: first, journals } = await campaignWith('a')
    const failing = fail()
    expect(await store.append(builder.plan('b'))).toMatchObject({ params: { cause: 'ENOSPC' } })
    const left = readFileSync(first)
    expect(await store.append(builder.plan('c'))).toEqual(unsaved)
    expect(await store.close()).toEqual(unsaved)
    expect(journals(), 'a retry leaves no file behind').toHaveLength(2)
    expect(store).toMatchObject({ failure: unsaved, records: builder.records })

    failing.mockRestore()
    expect(await store.flush()).toBeNull()
    expect(store.failure).toBeNull()
    expect(readFileSync(first)).toEqual(left)
    expect((await (await reopen()).history(null)).changes).toEqual(builder.changes)
    await store.close()
    expect((await reopen()).records).toEqual(builder.records)
  })
})

// Windows does not let a folder with an open file in it be moved.
describe.skipIf(process.platform === 'win32')('while the campaign is open', () => {
  test.each([
    ['its folder is deleted', ({ path }) => rmSync(path, { recursive: true })],
    ['its folder is moved away', ({ path }) => renameSync(path, join(scratch(), 'away'))],
    ['its journal is deleted', ({ journal }) => rmSync(journal)],
    ['its journal is emptied', ({ journal }) => writeFileSync(journal, '')],
  ])('%s: no change is called saved, however often it is tried', async (_what, spoil) => {
    const campaign = await campaignWith('a')
    spoil(campaign)
    expect(await campaign.store.append(campaign.builder.plan('b'))).toEqual(unsaved)
    expect(await campaign.store.flush()).toEqual(unsaved)
    expect(await campaign.store.close()).toEqual(unsaved)
  })

  test('its folder is swapped for a copy, as a sync does: the change is saved in the copy', async () => {
    const { path, builder, store, reopen } = await campaignWith('a')
    const away = join(scratch(), 'away')
    renameSync(path, away)
    cpSync(away, path, { recursive: true })
    expect(await store.append(builder.plan('b'))).toEqual(unsaved)
    expect(await store.flush()).toBeNull()
    expect((await reopen()).records).toEqual(builder.records)
  })

  test('its checkpoint is damaged: that is kept, not written over', async () => {
    const { store, checkpoint, keptDamaged } = await campaignWith('a')
    writeFileSync(checkpoint, '{"muster":')
    await store.close()
    expect(keptDamaged()).toEqual(['{"muster":'])
  })

  test('a newer Muster’s checkpoint arrives: it is not written over', async () => {
    const { store, checkpoint } = await campaignWith('a')
    vi.spyOn(console, 'warn').mockImplementation(() => undefined)
    writeFileSync(checkpoint, '{"muster":"campaign","format":99}')
    await store.close()
    expect(readFileSync(checkpoint, 'utf8')).toBe('{"muster":"campaign","format":99}')
  })
})
