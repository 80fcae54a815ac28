import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { campaignWith, encountersIn, historyOf } from '../../testing/campaign'
import { contentsOf, scratch } from '../../testing/folders'
import { archiveOf } from './archive'
import { Backups } from './backups'
import { readFolder } from '../campaigns/files'
import { backUpWhatIsDue } from './make-backup'
import { putBack } from './put-back'
import { restoreBackup } from './restore'
import { saveElsewhere } from '../recovery/save-elsewhere'

const MINUTE = 60_000

/** Plans each encounter in turn, and backs up after it with the clock at the minute given. */
async function played(minutes, occasion = 'asked') {
  const campaign = await campaignWith()
  const { root, folder, path, builder, store, campaigns, restart } = campaign
  const list = () => campaigns.backupsOf(folder).list()
  const backupAfter = {}
  async function play(id, minute) {
    await store.append(builder.plan(id))
    await campaigns.backUp(folder, await readFolder(path), store.head, { at: minute * MINUTE, occasion })
    const made = (await list()).find(({ head }) => head === store.head)
    backupAfter[id] = made && join(root, 'backups', folder, made.file)
  }
  for (const [id, minute] of Object.entries(minutes)) await play(id, minute)
  async function vanish() {
    await campaigns.close()
    rmSync(path, { recursive: true })
  }
  async function putBackAfterRestart() {
    await putBack(restart(), folder)
    return encountersIn(await restart().open(folder))
  }
  const minutesKept = async () => (await list()).map(({ at }) => at / MINUTE)
  return { ...campaign, play, list, backupAfter, vanish, putBackAfterRestart, minutesKept }
}

const zipOfJournal = (text) => archiveOf({ journals: new Map([['a.jsonl', Buffer.from(text)]]) })

describe('Put back', () => {
  test.each([
    ['was right', { a: 10, b: 20, c: 30 }],
    ['once ran ahead', { a: 9_000_000, b: 20, c: 30 }],
    ['was set back', { a: 20, b: 30, c: 10 }],
  ])('takes the furthest backup where the clock %s', async (_how, minutes) => {
    const { vanish, putBackAfterRestart } = await played(minutes)
    await vanish()
    expect(await putBackAfterRestart()).toBe('abc')
  })

  test('reads no backup that the newest one contains', async () => {
    const { vanish, putBackAfterRestart, list } = await played({ a: 10, b: 20, c: 30 })
    await vanish()
    const read = vi.spyOn(Backups.prototype, 'read')
    await putBackAfterRestart()
    expect(new Set(read.mock.calls.flat())).toEqual(new Set([(await list())[0].file]))
  })

  test.each([
    ['empty', () => ''],
    ['cut short', (bytes) => bytes.subarray(0, bytes.length / 2)],
    ['garbled', (bytes) => bytes.fill(0, 100, 120)],
    ['a zip of nothing readable', () => zipOfJournal('x\n')],
  ])('passes over a newest backup that is %s', async (_how, spoil) => {
    const { backupAfter, vanish, putBackAfterRestart } = await played({ a: 10, b: 20, c: 30 })
    await vanish()
    writeFileSync(backupAfter.c, await spoil(readFileSync(backupAfter.c)))
    expect(await putBackAfterRestart()).toBe('ab')
  })

  test('keeps to a restore that the GM made, though the branch left behind is longer', async () => {
    const { folder, path, campaigns, list, vanish, putBackAfterRestart } = await played({
      a: 1,
      b: 2,
      c: 3,
      d: 4,
    })
    await restoreBackup(campaigns, folder, (await list()).at(-1).file)
    const { head } = await campaigns.store(folder)
    await campaigns.backUp(folder, await readFolder(path), head, { at: 0, occasion: 'asked' })
    await vanish()
    expect(await putBackAfterRestart()).toBe('a')
  })

  test('takes a later backup with a gap in its history over an earlier whole one', async () => {
    const { folder, path, builder, campaigns, restart, putBackAfterRestart } = await played({ a: 20, b: 30 })
    await (await campaigns.store(folder)).append(builder.plan('c'))
    await campaigns.close()
    const next = restart()
    await (await next.store(folder)).append(builder.plan('d'))
    await next.close()
    rmSync(path, { recursive: true })
    await backUpWhatIsDue(next, 10 * MINUTE)
    expect(await putBackAfterRestart()).toBe('abcd')
  })

  test('takes what is in memory where its backup is garbled', async () => {
    const { folder, campaigns, backupAfter, vanish } = await played({ a: 10, b: 20 })
    await vanish()
    writeFileSync(backupAfter.b, readFileSync(backupAfter.b).fill(0, 100, 120))
    await putBack(campaigns, folder)
    expect(encountersIn(await campaigns.open(folder))).toBe('ab')
  })

  test.each([30, 5])('names a backup from a newer Muster, dated %i, and writes nothing', async (minute) => {
    const { root, backupAfter, vanish, putBackAfterRestart } = await played({ a: 10, b: minute })
    await vanish()
    writeFileSync(backupAfter.b, await zipOfJournal('{"muster":"journal","format":99}\n'))
    const before = contentsOf(root)
    await expect(putBackAfterRestart()).rejects.toThrow(/_asked_c3\.muster-campaign.*newer Muster/)
    expect(contentsOf(root)).toEqual(before)
  })

  test('says so if every backup is damaged', async () => {
    const { root, backupAfter, vanish, putBackAfterRestart } = await played({ a: 10 })
    await vanish()
    writeFileSync(backupAfter.a, '')
    await expect(putBackAfterRestart()).rejects.toThrow('all of its backups are damaged')
    expect(readdirSync(join(root, 'campaigns'))).toEqual([])
  })
})

test.each([
  ['is dated wrongly', { a: 9_000_000, b: 20 }, () => undefined],
  ['is empty', { a: 10, b: 20 }, (path) => writeFileSync(path.replace('T00-20', 'T00-30'), '')],
])('Save elsewhere has the whole history where the newest backup %s', async (_how, minutes, spoil) => {
  const { folder, path, builder, campaigns, restart, backupAfter } = await played(minutes)
  spoil(backupAfter.b)
  await campaigns.close()
  const next = restart()
  await (await next.store(folder)).append(builder.plan('c'))
  rmSync(path, { recursive: true })
  const moved = await saveElsewhere(next, folder, scratch())
  expect(moved.report).toEqual([])
  expect((await historyOf(next, moved.folder)).slice(0, -1)).toEqual(builder.changes)
})

test('a backup that a sync left empty is made again, though nothing has changed', async () => {
  const { campaigns, backupAfter, minutesKept } = await played({ a: 10 })
  writeFileSync(backupAfter.a, '')
  await backUpWhatIsDue(campaigns, 11 * MINUTE)
  expect(await minutesKept()).toEqual([11, 10])
})

describe('thinning', () => {
  test('keeps the backup just made after the clock is set back', async () => {
    const { minutesKept } = await played({ a: 18, b: 12 }, 'scheduled')
    expect(await minutesKept()).toEqual([18, 12])
  })

  test('does not keep an empty backup in place of a sound one', async () => {
    const { play, backupAfter, minutesKept } = await played({ a: 10, b: 20 }, 'scheduled')
    writeFileSync(backupAfter.b, '')
    await play('c', 200)
    expect(await minutesKept()).toEqual([200, 20, 10])
  })

  test('keeps a backup that goes further than the campaign’s folder now does', async () => {
    const { folder, campaigns, list, minutesKept } = await played({ a: 20, b: 10 }, 'scheduled')
    const [{ file, head }] = await list()
    const behind = await campaigns.backupsOf(folder).read(file)
    await campaigns.backUp(folder, behind, head, { at: 200 * MINUTE, occasion: 'scheduled' })
    expect(await minutesKept()).toEqual([200, 20, 10])
  })
})
