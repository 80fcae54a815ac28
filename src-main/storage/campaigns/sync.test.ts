import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { diff } from '@shared/campaign/change'
import { planEncounter } from '@shared/campaign/edits'
import { noRecords } from '@shared/campaign/records'
import { campaignWith, computer, encountersIn, historyOf, keysIn } from '../../testing/campaign'
import { contentsOf, rewrite } from '../../testing/folders'
import { backUpNow } from '../backups/make-backup'
import { checkFolder } from '../recovery/check'
import { restoreBackup } from '../backups/restore'

/** One run of the app, in which an encounter is planned for each letter. */
async function play({ restart }, folder, letters) {
  const campaigns = restart()
  const store = await campaigns.store(folder)
  for (const id of letters) {
    const planned = noRecords()
    planEncounter(planned, id, id)
    const at = id.charCodeAt(0)
    await store.append({
      id,
      parent: store.head,
      scope: 'campaign',
      at,
      label: id,
      steps: [],
      writes: diff({}, planned),
    })
  }
  await campaigns.close()
}

describe('a folder shared by two computers', () => {
  /** Both have `a`. Then the desk plans `b` and `c`, and the laptop `x`, before they sync. */
  async function forked() {
    const [desk, laptop] = [await campaignWith('a'), computer()]
    const { folder } = desk
    const sync = (from, to) =>
      cpSync(...[from, to].map(({ root }) => join(root, 'campaigns', folder)), { recursive: true })
    sync(desk, laptop)
    await play(desk, folder, 'bc')
    await play(laptop, folder, 'x')
    sync(laptop, desk)
    return { desk, laptop, folder, sync }
  }

  test('a fork is put to the GM, and until then no file changes', async () => {
    const { desk, folder } = await forked()
    const before = contentsOf(desk.root)
    expect(await desk.restart().open(folder)).toEqual({
      folder,
      name: 'Sump Road',
      report: [],
      branches: [
        { head: 'x', at: 120, changes: 1, last: 'x' },
        { head: 'c', at: 99, changes: 2, last: 'c' },
      ],
    })
    await expect(desk.reopen()).rejects.toThrow('Open this campaign first')
    expect(keysIn((await checkFolder(desk.path)).report)).toEqual(['faulty', 'fork', 'side', 'side'])
    expect(contentsOf(desk.root)).toEqual(before)
  })

  test('this computer’s branch is named if the campaign was open, however often the GM is asked', async () => {
    const { desk, laptop, folder, sync } = await forked()
    const campaigns = laptop.restart()
    await campaigns.open(folder)
    sync(desk, laptop)
    expect((await campaigns.open(folder)).localHead).toBe('x')
    expect((await campaigns.open(folder)).localHead).toBe('x')
  })

  test('neither branch is this computer’s if both were played elsewhere', async () => {
    const [{ folder, path, restart }, ...others] = [await campaignWith('a'), computer(), computer()]
    const campaigns = restart()
    await campaigns.open(folder)
    const copies = others.map(({ root }) => join(root, 'campaigns', folder))
    for (const copy of copies) cpSync(path, copy, { recursive: true })
    await play(others[0], folder, 'b')
    await play(others[1], folder, 'x')
    for (const copy of copies) cpSync(copy, path, { recursive: true })
    const { branches, localHead } = await campaigns.open(folder)
    expect([branches.length, localHead]).toEqual([2, undefined])
  })

  test('the GM picks once for both computers, and the other side is kept as a copy', async () => {
    const { desk, laptop, folder, sync } = await forked()
    const campaigns = desk.restart()
    expect(encountersIn(await campaigns.open(folder, { head: 'c', otherName: 'Other' }))).toBe('abc')
    const [copy] = await campaigns.list()
    expect([copy.name, encountersIn(await campaigns.open(copy.folder))]).toEqual(['Other', 'ax'])
    expect((await checkFolder(desk.path)).whole).toBe(true)
    sync(desk, laptop)
    expect(encountersIn(await laptop.restart().open(folder))).toBe('abc')
  })

  test.each([
    ['later, by the clock', 'x', '"id":"m"'],
    ['earlier, by what is left of the line', 'b', 'encounter/m'],
  ])('a side whose first line is damaged is told from one played %s', async (_how, other, spoilt) => {
    const { folder, restart, ...desk } = await campaignWith('a')
    const laptop = computer()
    const there = join(laptop.root, 'campaigns', folder)
    cpSync(desk.path, there, { recursive: true })
    await play({ restart }, folder, 'mn')
    await play(laptop, folder, other)
    const journal = desk.journals().find((file) => readFileSync(file).includes('encounter/m'))
    rewrite(journal, (text) => text.replace(spoilt, '?'))
    cpSync(there, desk.path, { recursive: true })
    const { branches } = await restart().open(folder)
    expect(branches.map(({ head }) => head).sort()).toEqual([other, 'n'].sort())
    expect(encountersIn(await restart().open(folder, { head: 'n', otherName: '-' }))).toBe('an')
  })

  test('restoring a backup over a fork sets each side aside, and either can be restored', async () => {
    const { desk, laptop, folder, sync } = await forked()
    const campaigns = laptop.restart()
    await backUpNow(campaigns, folder)
    sync(desk, laptop)
    const list = () => campaigns.backupsOf(folder).list()
    await restoreBackup(campaigns, folder, (await list())[0].file)
    const aside = (await list()).filter(({ occasion }) => occasion === 'restore')
    const restored = []
    for (const { file } of aside) {
      await restoreBackup(campaigns, folder, file)
      restored.push(encountersIn(await campaigns.open(folder)))
    }
    expect(restored.sort()).toEqual(['abc', 'ax'])
  })

  test('a sync’s conflicted copies change nothing', async () => {
    const { folder, path, builder, store, restart, journal, checkpoint } = await campaignWith('a')
    cpSync(journal, journal.replace('.jsonl', ' (conflicted copy).jsonl'))
    cpSync(checkpoint, checkpoint.replace('.json', ' (conflicted copy).json'))
    await store.append(builder.plan('b'))
    await store.close()
    expect(await restart().open(folder)).toMatchObject({ records: builder.records, report: [] })
    expect([await historyOf(restart(), folder), (await checkFolder(path)).whole]).toEqual([
      builder.changes,
      true,
    ])
  })

  test('if the side left behind goes on, that is a fork again', async () => {
    const { desk, laptop, folder, sync } = await forked()
    await desk.restart().open(folder, { head: 'c', otherName: 'Other' })
    await play(laptop, folder, 'y')
    sync(laptop, desk)
    expect((await desk.restart().open(folder)).branches.map(({ changes }) => changes)).toEqual([3, 2])
  })
})

describe('an unfinished sync', () => {
  test.each([
    ['a journal in the middle', 'bc', false, 'bc'],
    ['the journal that the checkpoint rests on', '', true, 'a'],
  ])('that lacks %s changes nothing, unless the GM opens it anyway', async (_what, later, closed, left) => {
    const campaign = await campaignWith('a')
    const { root, folder, builder, store, restart, journal, checkpoint } = campaign
    await store.close()
    await play(campaign, folder, later)
    if (!closed) rmSync(checkpoint)
    const late = readFileSync(journal)
    rmSync(journal)
    const before = contentsOf(root)
    const { branches, report } = await restart().open(folder)
    expect([branches.length, keysIn(report)[0]]).toEqual([1, 'gap'])
    expect(contentsOf(root)).toEqual(before)

    expect(encountersIn(await restart().open(folder, { head: branches[0].head, otherName: '-' }))).toBe(left)
    await play(campaign, folder, 'z')
    writeFileSync(journal, late)
    const campaigns = restart()
    const synced = await campaigns.open(folder)
    expect([encountersIn(synced), synced.reindex]).toEqual([`a${later}z`, true])
    expect((await historyOf(campaigns, folder)).slice(0, 2)).toEqual(builder.changes)
  })
})
