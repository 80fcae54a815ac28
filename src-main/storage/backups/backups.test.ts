import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { campaignWith, encountersIn, historyOf } from '../../testing/campaign'
import { contentsOf, rewrite } from '../../testing/folders'
import { backUpWhatIsDue } from './make-backup'
import { checkFolder } from '../recovery/check'
import { putBack, campaignsWithOnlyBackups } from './put-back'
import { restoreBackup } from './restore'

const MINUTE = 60_000

describe('backups', () => {
  test('are made when the campaign has changed and ten minutes have passed, and are thinned', async () => {
    const { folder, builder, store, campaigns } = await campaignWith()
    const minutes = async (now) => {
      await backUpWhatIsDue(campaigns, now * MINUTE)
      return (await campaigns.backupsOf(folder).list()).map(({ at }) => at / MINUTE)
    }
    expect(await minutes(1)).toEqual([1])
    expect(await minutes(20)).toEqual([1])
    await store.append(builder.plan('a'))
    expect(await minutes(21)).toEqual([21, 1])
    await store.append(builder.plan('b'))
    expect(await minutes(30)).toEqual([21, 1])
    expect(await minutes(200)).toEqual([200, 21])
  })

  test('one that cannot be written is reported, and made once it can be', async () => {
    const { root, folder, campaigns } = await campaignWith('a')
    const heard = []
    campaigns.backupFailures.on('failure', (reason) => heard.push(reason))
    writeFileSync(join(root, 'backups'), 'a file, where the folder should be')
    await backUpWhatIsDue(campaigns, 0)
    rmSync(join(root, 'backups'))
    await backUpWhatIsDue(campaigns, MINUTE)
    expect(heard).toHaveLength(1)
    expect(JSON.stringify(heard)).toContain(folder)
    expect(await campaigns.backupsOf(folder).list()).toHaveLength(1)
  })

  async function backedUp() {
    const campaign = await campaignWith('a')
    const { folder, builder, store, campaigns } = campaign
    await backUpWhatIsDue(campaigns, 0)
    await store.append(builder.plan('b'))
    await campaigns.close()
    const list = () => campaigns.backupsOf(folder).list()
    const restoreNewest = async () => restoreBackup(campaigns, folder, (await list())[0].file)
    return { ...campaign, list, restoreNewest }
  }

  test('restoring one brings back its records and history, and first sets the present aside', async () => {
    const { folder, builder, restart, list, restoreNewest, checkpoint } = await backedUp()
    await restoreNewest()
    rmSync(checkpoint)
    expect(encountersIn(await restart().open(folder))).toBe('a')
    expect((await historyOf(restart(), folder)).slice(0, -1)).toEqual(builder.changes.slice(0, 2))
    expect((await list()).map(({ occasion }) => occasion)).toEqual(['restore', 'scheduled'])
    await restoreNewest()
    expect((await restart().open(folder)).records).toEqual(builder.records)
  })

  test.each([
    ['whose folder is gone', ({ path }) => rmSync(path, { recursive: true })],
    [
      'that is beyond repair',
      (it) => [...it.journals(), it.checkpoint].map((file) => writeFileSync(file, 'x\n')),
    ],
    ['that has a damaged line', ({ journal }) => rewrite(journal, (text) => text.replace('Засада a', ''))],
  ])('one mends a campaign %s', async (_what, spoil) => {
    const campaign = await backedUp()
    spoil(campaign)
    await campaign.restoreNewest()
    expect(encountersIn(await campaign.restart().open(campaign.folder))).toBe('a')
    expect((await checkFolder(campaign.path)).whole).toBe(true)
  })

  test('restoring over a folder that is gone first sets aside what this run holds', async () => {
    const { folder, path, builder, restart, restoreNewest } = await backedUp()
    rmSync(path, { recursive: true })
    await restoreNewest()
    await restoreNewest()
    expect((await restart().open(folder)).records).toEqual(builder.records)
  })

  test('a folder that vanishes after Saved is backed up from memory, and can be put back', async () => {
    const { folder, path, builder, campaigns, restart } = await backedUp()
    rmSync(path, { recursive: true })
    await backUpWhatIsDue(campaigns, 1)
    const next = restart()
    expect(await campaignsWithOnlyBackups(next)).toEqual([folder])
    await putBack(next, folder)
    expect([await campaignsWithOnlyBackups(next), (await historyOf(next, folder)).slice(0, -1)]).toEqual([
      [],
      builder.changes,
    ])
  })

  test('changes that cannot be saved are backed up', async () => {
    const { folder, path, builder, store, campaigns, restart } = await backedUp()
    rmSync(path, { recursive: true })
    expect(await store.append(builder.plan('c'))).not.toBeNull()
    await backUpWhatIsDue(campaigns, 10 * MINUTE)
    await putBack(restart(), folder)
    expect(encountersIn(await restart().open(folder))).toBe('abc')
  })

  test.each([
    [
      'a damaged backup',
      async (it) => writeFileSync(join(it.root, 'backups', it.folder, (await it.list())[0].file), 'x'),
    ],
    [
      'a newer format',
      ({ checkpoint }) => rewrite(checkpoint, (text) => text.replace(/"format": \d+/, '"format": 99')),
    ],
  ])('with %s, restoring changes nothing', async (_what, spoil) => {
    const campaign = await backedUp()
    await spoil(campaign)
    const before = contentsOf(campaign.root)
    await expect(campaign.restoreNewest()).rejects.toThrow(/not a campaign|newer Muster/)
    expect(contentsOf(campaign.root)).toEqual(before)
  })
})
