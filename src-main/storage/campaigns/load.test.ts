import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { campaignWith, encountersIn } from '../../testing/campaign'
import { contentsOf, rewrite } from '../../testing/folders'
import { CampaignState } from './campaign-state'
import { checkpointText } from '../journal/checkpoint'
import { journalLines } from '../journal/journal'
import { loadFromCheckpoint } from './load'

describe('the journal', () => {
  test('holds every acknowledged change, though the app was never closed', async () => {
    const { builder, reopen } = await campaignWith('a', 'b')
    const store = await reopen()
    expect(store).toMatchObject({ head: 'c3', failure: null })
    expect(store.records).toEqual(builder.records)
    expect(await store.history(null)).toEqual({ whole: true, changes: builder.changes, more: false })
    expect(await store.history('c2')).toEqual({
      whole: false,
      changes: builder.changes.slice(2),
      more: false,
    })
  })

  test('each run has its own file, and order comes from parents, not names', async () => {
    const { builder, reopen, journals, journal: first } = await campaignWith('a')
    await (await reopen()).append(builder.plan('b'))
    expect(journals()).toHaveLength(3)
    const copy = join(dirname(first), 'zzz.jsonl')
    cpSync(first, copy)
    expect((await (await reopen()).history(null)).changes).toEqual(builder.changes)
  })

  test('cut off at any byte of its last line, it loses that change alone', async () => {
    const { path, journal: file } = await campaignWith('a', 'b')
    const bytes = readFileSync(file)
    for (let end = bytes.lastIndexOf('\n', -2) + 1; end < bytes.length - 1; end++) {
      writeFileSync(file, bytes.subarray(0, end))
      const { head, state } = await loadFromCheckpoint(path)
      expect([head, Object.keys(state.records.encounter)]).toEqual(['c2', ['a']])
    }
  })

  test('work goes on after a cut-off line', async () => {
    const { builder, reopen, journal } = await campaignWith('a')
    rewrite(journal, (text) => `${text}{"sum":"01`)
    const store = await reopen()
    expect(await store.append(builder.plan('b'))).toBeNull()
    await store.close()
    expect((await reopen()).records).toEqual(builder.records)
  })

  test.each([
    ['no last line end', (text) => text.trimEnd()],
    ['Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
    ['another byte for its last line end', (text) => `${text.trimEnd()}\0`],
    ['blank lines at the end', (text) => `${text}\n\n`],
  ])('saved again with %s, it loses nothing', async (_how, resave) => {
    const { builder, store, reopen, journal, checkpoint } = await campaignWith('a', 'b')
    await store.close()
    rewrite(journal, resave)
    expect((await reopen()).records).toEqual(builder.records)
    rmSync(checkpoint)
    expect((await reopen()).records).toEqual(builder.records)
  })

  test.each([
    ['a newer format', (text) => text.replace(/"format":\d+/, '"format":99'), /newer Muster/],
    ['a sound line of an unknown kind', (text) => text + journalLines([{ id: 'c9' }]), /Update Muster/],
  ])('with %s it is refused, and no file changes', async (_what, damage, message) => {
    const { root, folder, restart, journal } = await campaignWith('a', 'b')
    rewrite(journal, damage)
    const before = contentsOf(root)
    await expect(restart().open(folder)).rejects.toThrow(message)
    expect(await restart().list()).toMatchObject([{ folder, problem: expect.anything() }])
    expect(contentsOf(root)).toEqual(before)
  })
})

describe('the checkpoint', () => {
  test('is indented JSON that states its format, and later changes are applied over it', async () => {
    const { builder, store, reopen, checkpoint } = await campaignWith('a')
    await store.close()
    expect(readFileSync(checkpoint, 'utf8')).toMatch(/^\{\n {2}"muster": "campaign",\n {2}"format": 2,/)
    await (await reopen()).append(builder.plan('b'))
    expect((await reopen()).records).toEqual(builder.records)
  })

  test('spares opening, listing and saving from reading what it covers', async () => {
    const { folder, builder, store, restart, journal } = await campaignWith('a')
    await store.close()
    // Whatever read this would refuse the campaign.
    rewrite(journal, (text) => text.replace(/"format":\d+/, '"format":99'))
    const campaigns = restart()
    expect(await campaigns.list()).toMatchObject([{ name: 'Sump Road' }])
    expect((await campaigns.open(folder)).records).toEqual(builder.records)
    expect(await (await campaigns.store(folder)).append(builder.plan('b'))).toBeNull()
  })

  test('that lacks a newer kind of record is whole', async () => {
    const { path, builder, store, checkpoint } = await campaignWith('a')
    await store.close()
    const { head, covered } = JSON.parse(readFileSync(checkpoint, 'utf8'))
    writeFileSync(
      checkpoint,
      checkpointText({
        head,
        covered,
        state: new CampaignState({ ...builder.records, notePart: undefined }),
      }),
    )
    expect((await loadFromCheckpoint(path)).state.records).toEqual(builder.records)
  })

  test.each([
    ['missing', (file) => rmSync(file)],
    ['empty', (file) => writeFileSync(file, '')],
    ['cut off', (file) => rewrite(file, (text) => text.slice(0, 200))],
    ['invalid', (file) => rewrite(file, (text) => text.replace('"round": 0', '"round": "x"'))],
    ['valid but wrong', (file) => rewrite(file, (text) => text.replace('"round": 0', '"round": 8'))],
    ['unreadable', (file) => [rmSync(file), mkdirSync(file)]],
  ])('when %s, it is rebuilt from the journals', async (_how, spoil) => {
    const { folder, builder, store, restart, checkpoint } = await campaignWith('a')
    await store.close()
    spoil(checkpoint)
    vi.spyOn(console, 'warn').mockImplementation(() => undefined)
    expect((await restart().open(folder)).records).toEqual(builder.records)
  })

  test('of a newer format is refused, and no file changes', async () => {
    const { root, store, reopen, checkpoint } = await campaignWith('a')
    await store.close()
    rewrite(checkpoint, (text) => text.replace(/"format": \d+/, '"format": 99'))
    const before = contentsOf(root)
    await expect(reopen()).rejects.toThrow('newer Muster (format 99)')
    expect(contentsOf(root)).toEqual(before)
  })
})

test('a checkpoint is parsed once, is spared by what is done to a load, and is read again once it changes', async () => {
  const { path, checkpoint, store, builder } = await campaignWith('a')
  await store.close()
  await store.append(builder.plan('b'))
  const first = await loadFromCheckpoint(path)
  first.state.apply(builder.plan('c'))
  const second = await loadFromCheckpoint(path)
  expect(encountersIn(second.state)).toBe('ab')
  expect(second.state.records.encounter.a).toBe(first.state.records.encounter.a)

  rewrite(checkpoint, (text) => text.replace('Sump Road', 'Sump Toad'))
  expect(await loadFromCheckpoint(path)).toBeUndefined()
})
