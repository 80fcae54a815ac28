import { cpSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { campaignWith } from '../testing/campaign'
import { contentsOf, rewrite } from '../testing/folders'
import { loadCampaign } from './load'

describe('the journal', () => {
  test('holds every acknowledged change, though the app was never closed', async () => {
    const { book, reopen } = await campaignWith('a', 'b')
    const store = await reopen()
    expect(store.view).toMatchObject({ head: 'c3', unsaved: null })
    expect(store.view.records).toEqual(book.records)
    expect(await store.history(null)).toEqual({ whole: true, changes: book.changes })
    expect(await store.history('c2')).toEqual({ whole: false, changes: book.changes.slice(2) })
  })

  test('each run has its own file, and order comes from parents, not names', async () => {
    const { book, reopen, journals } = await campaignWith('a')
    const [first] = journals()
    await (await reopen()).append(book.plan('b'))
    expect(journals()).toHaveLength(2)
    const copy = join(dirname(first), 'zzz.jsonl')
    cpSync(first, copy)
    expect((await (await reopen()).history(null)).changes).toEqual(book.changes)
  })

  test('cut off at any byte of its last line, it loses that change alone', async () => {
    const { path, journals } = await campaignWith('a', 'b')
    const [file] = journals()
    const bytes = readFileSync(file)
    for (let end = bytes.lastIndexOf('\n', -2) + 1; end < bytes.length - 1; end++) {
      writeFileSync(file, bytes.subarray(0, end))
      const { head, records } = await loadCampaign(path)
      expect([head, Object.keys(records.encounter)]).toEqual(['c2', ['a']])
    }
  })

  test('work goes on after a cut-off line', async () => {
    const { book, reopen, journals } = await campaignWith('a')
    rewrite(journals()[0], (text) => `${text}{"sum":"01`)
    const store = await reopen()
    expect(await store.append(book.plan('b'))).toBeNull()
    await store.close()
    expect((await reopen()).view.records).toEqual(book.records)
  })

  test.each([
    ['no last line end', (text) => text.trimEnd()],
    ['Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
    ['blank lines at the end', (text) => `${text}\n\n`],
  ])('saved again with %s, it loses nothing', async (_how, resave) => {
    const { book, store, reopen, journals, checkpoint } = await campaignWith('a', 'b')
    await store.close()
    rewrite(journals()[0], resave)
    expect((await reopen()).view.records).toEqual(book.records)
    rmSync(checkpoint)
    expect((await reopen()).view.records).toEqual(book.records)
  })

  test.each([
    ['a changed letter', (text) => text.replace('Засада a', 'Засада x'), /damaged at byte \d+/],
    ['a changed last line', (text) => text.replace('Засада b', 'Засада x'), /damaged at byte \d+/],
    ['a garbled header', (text) => text.slice(3), /damaged at byte 0/],
    ['a missing line', (text) => text.split('\n').toSpliced(2, 1).join('\n'), /do not form one history/],
    ['a newer format', (text) => text.replace('"format":1', '"format":2'), /newer Muster/],
  ])('with %s it is refused, and no file changes', async (_what, damage, message) => {
    const { root, reopen, restart, journals } = await campaignWith('a', 'b')
    rewrite(journals()[0], damage)
    const before = contentsOf(root)
    await expect(reopen()).rejects.toThrow(message)
    expect(await restart().list()).toEqual([{ folder: expect.any(String), problem: expect.anything() }])
    expect(contentsOf(root)).toEqual(before)
  })

  test('a fork is refused, and no file changes', async () => {
    const { root, book, reopen, journals } = await campaignWith()
    const [first] = journals()
    const change = book.plan('a')
    await (await reopen()).append(change)
    const theirs = journals().find((file) => file !== first)
    // The other computer's file has not been synced yet.
    renameSync(theirs, `${theirs}.away`)
    await (await reopen()).append({ ...change, id: 'other' })
    renameSync(`${theirs}.away`, theirs)
    const before = contentsOf(root)
    await expect(reopen()).rejects.toThrow('do not form one history')
    expect(contentsOf(root)).toEqual(before)
  })
})

describe('the checkpoint', () => {
  test('is indented JSON that states its format, and later changes are applied over it', async () => {
    const { book, store, reopen, checkpoint } = await campaignWith('a')
    await store.close()
    expect(readFileSync(checkpoint, 'utf8')).toMatch(/^\{\n {2}"muster": "campaign",\n {2}"format": 1,/)
    await (await reopen()).append(book.plan('b'))
    expect((await reopen()).view.records).toEqual(book.records)
  })

  test('spares reading what it covers', async () => {
    const { book, store, reopen, journals } = await campaignWith('a')
    await store.close()
    rewrite(journals()[0], (text) => text.replace('Засада a', 'Засада x'))
    const reopened = await reopen()
    expect(reopened.view.records).toEqual(book.records)
    await expect(reopened.history(null)).rejects.toThrow('damaged')
  })

  test.each([
    ['missing', (file) => rmSync(file)],
    ['empty', (file) => writeFileSync(file, '')],
    ['cut off', (file) => rewrite(file, (text) => text.slice(0, 200))],
    ['invalid', (file) => rewrite(file, (text) => text.replace('"round": 0', '"round": "x"'))],
    ['valid but wrong', (file) => rewrite(file, (text) => text.replace('"round": 0', '"round": 8'))],
    ['unreadable', (file) => [rmSync(file), mkdirSync(file)]],
  ])('when %s, it is rebuilt from the journals', async (_how, spoil) => {
    const { book, store, reopen, checkpoint } = await campaignWith('a')
    await store.close()
    spoil(checkpoint)
    expect((await reopen()).view.records).toEqual(book.records)
  })

  test('of a newer format is refused, and no file changes', async () => {
    const { root, store, reopen, checkpoint } = await campaignWith('a')
    await store.close()
    rewrite(checkpoint, (text) => text.replace('"format": 1', '"format": 2'))
    const before = contentsOf(root)
    await expect(reopen()).rejects.toThrow('newer Muster (format 2)')
    expect(contentsOf(root)).toEqual(before)
  })
})
