import { describe, expect, test, vi } from 'vitest'
import { replay } from '@shared/campaign/replay'
import { CampaignBuilder } from '@shared/campaign/testing/campaign-builder'
import { campaignWith, computer, encountersIn, historyOf } from '../testing/campaign'
import { FaultyDisk } from '../testing/faulty-disk'
import { contentsOf, rewrite, scratch } from '../testing/folders'
import { backUpNow } from './backups/make-backup'
import { checkFolder } from './recovery/check'
import { loadFromCheckpoint } from './campaigns/load'
import { restoreBackup } from './backups/restore'

vi.mock('node:fs/promises', async (real) => (await import('../testing/faulty-disk')).watched(await real()))

test('if any one file operation of a save fails, no change is lost or wrongly called saved', async () => {
  const failed = []
  for (let target = 0; failed.length === target; target++) {
    const { root, folder, path, builder, store, restart } = await campaignWith()
    vi.spyOn(console, 'warn').mockImplementation(() => undefined)
    const disk = new FaultyDisk(root)
    const code = ['ENOSPC', 'EROFS', 'EIO'][target % 3]
    let count = 0
    const failOne = (name) => {
      if (count++ !== target) return
      failed.push(name)
      throw Object.assign(new Error(code), { code })
    }
    // The first save of a run, a later one, and the checkpoint.
    for (const id of 'ab') {
      disk.onOperation = failOne
      const failure = await store.append(builder.plan(id))
      disk.onOperation = () => undefined
      if (failure) expect([failure.params.cause, await store.flush()]).toEqual([code, null])
      expect((await loadFromCheckpoint(path)).head).toBe(builder.changes.at(-1).id)
    }
    disk.onOperation = failOne
    expect(await store.close()).toBeNull()
    disk.stop()
    expect((await checkFolder(path)).whole).toBe(true)
    expect(await historyOf(restart(), folder)).toEqual(builder.changes)
  }
  expect(failed).toEqual(
    expect.arrayContaining(['open', 'appendFile', 'datasync', 'writeFile', 'sync', 'rename']),
  )
})

// Windows has no syncing of folders to watch.
describe.skipIf(process.platform === 'win32')('a power cut at any file operation', () => {
  /** Runs `work`, and gives every state that a cut could have left, with what had been promised by then. */
  async function cutsDuring(root, work, promised = () => undefined) {
    const [disk, cuts] = [new FaultyDisk(root), new Map()]
    disk.onOperation = () => {
      for (const namesSurvive of [false, true]) {
        cuts.set(JSON.stringify(disk.afterPowerCut({ namesSurvive })), promised())
      }
    }
    await work()
    disk.onOperation()
    disk.stop()
    expect(cuts.size).toBeGreaterThan(5)
    return [...cuts].map(([image, promise]) => {
      const files = JSON.parse(image).map(([file, text]) => [file, Buffer.from(text, 'latin1')])
      const after = computer(scratch(Object.fromEntries(files)))
      return { root: after.root, campaigns: after.restart(), promise }
    })
  }

  test('of creating, saving and closing leaves every acknowledged change, and no part of another', async () => {
    const [{ root, restart }, builder] = [computer(), new CampaignBuilder()]
    let [folder, acknowledged] = [undefined, 0]
    async function play() {
      folder = await restart().create(builder.changes[0])
      acknowledged += 1
      for (const run of ['ab', 'cd']) {
        const store = await restart().store(folder)
        for (const id of run) if (!(await store.append(builder.plan(id)))) acknowledged += 1
        await store.close()
      }
    }
    const cuts = await cutsDuring(root, play, () => acknowledged)
    expect(acknowledged).toBe(5)
    for (const { campaigns, promise } of cuts) {
      if (promise === 0 && (await campaigns.list()).length === 0) continue
      const { records, report } = await campaigns.open(folder)
      const history = await historyOf(campaigns, folder)
      expect(history).toEqual(builder.changes.slice(0, Math.max(promise, history.length)))
      expect([records, report]).toEqual([replay(history), []])
    }
  })

  test('of mending damage loses neither a good line nor the damaged file', async () => {
    const { root, folder, restart, journal } = await campaignWith('a', 'b', 'c')
    rewrite(journal, (text) => text.replace('Засада b', 'spoilt'))
    for (const cut of await cutsDuring(root, () => restart().open(folder))) {
      expect(encountersIn(await cut.campaigns.open(folder))).toBe('ac')
      expect(contentsOf(cut.root).some(([, text]) => text && text.includes('spoilt'))).toBe(true)
    }
  })

  test('of restoring a backup leaves the present, or the past with the present set aside', async () => {
    const { root, folder, builder, store, campaigns } = await campaignWith('a')
    await backUpNow(campaigns, folder)
    await store.append(builder.plan('b'))
    const [{ file }] = await campaigns.backupsOf(folder).list()
    const outcomes = new Set()
    for (const cut of await cutsDuring(root, () => restoreBackup(campaigns, folder, file))) {
      const backups = cut.campaigns.backupsOf(folder)
      const whole = await Promise.all((await backups.list()).map((each) => backups.read(each.file)))
      outcomes.add(`${encountersIn(await cut.campaigns.open(folder))} with ${whole.length}`)
    }
    expect([...outcomes]).toEqual(['ab with 1', 'ab with 2', 'a with 2'])
  })
})
