import { cpSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { CampaignBuilder } from '@shared/campaign/testing/campaign-builder'
import { campaignWith, computer, encountersIn } from '../testing/campaign'
import { contentsOf, scratch } from '../testing/folders'
import { makeFolder, replaceFile } from './disk'
import { backUpNow } from './backups/make-backup'
import { trashCampaign } from './campaigns/manage'
import { putBack, campaignsWithOnlyBackups } from './backups/put-back'

// Each test imitates what another system is documented to answer. None has been run on that system.

/** A test's replacements for operations of `node:fs/promises`. Each gets the real one first. */
const imitated = vi.hoisted(() => new Map())
afterEach(() => imitated.clear())

vi.mock('node:fs/promises', async (importReal) => {
  const real = await importReal()
  const replaceable = ['mkdir', 'open', 'rename', 'stat'].map((name) => [
    name,
    (...args) => (imitated.has(name) ? imitated.get(name)(real[name], ...args) : real[name](...args)),
  ])
  return { ...real, ...Object.fromEntries(replaceable) }
})

const failure = (code) => Promise.reject(Object.assign(new Error(code), { code }))

describe('under Controlled Folder Access', () => {
  function protectFolders() {
    const { platform } = process
    Object.defineProperty(process, 'platform', { value: 'win32' })
    onTestFinished(() => void Object.defineProperty(process, 'platform', { value: platform }))
    imitated.set('mkdir', (_real, _path, options) => failure(options?.recursive ? 'never returns' : 'ENOENT'))
  }

  test('making a campaign fails, and names the cause', async () => {
    const { restart } = computer(join(scratch(), 'Muster'))
    protectFolders()
    await expect(restart().create(new CampaignBuilder().changes[0])).rejects.toThrow(
      /ENOENT.*Controlled folder access/,
    )
  })

  test('a backup fails, and works once Muster is allowed', async () => {
    const { folder, campaigns } = await campaignWith('a')
    protectFolders()
    await expect(backUpNow(campaigns, folder)).rejects.toThrow('Controlled folder access')
    imitated.clear()
    await backUpNow(campaigns, folder)
    expect(await campaigns.backupsOf(folder).list()).toHaveLength(1)
  })
})

test('two tasks may make the same folders at once, but not where a file is', async () => {
  const root = scratch({ file: '' })
  await Promise.all(['c', 'd'].map((name) => makeFolder(join(root, 'a/b', name))))
  expect(readdirSync(join(root, 'a/b'))).toEqual(['c', 'd'])
  await expect(makeFolder(join(root, 'file'))).rejects.toThrow('EEXIST')
})

test('a file that a virus scanner holds for a moment is still replaced', async () => {
  const root = scratch({ a: 'old' })
  const answers = ['EPERM', 'EBUSY']
  imitated.set('rename', (real, ...args) => (answers.length > 0 ? failure(answers.pop()) : real(...args)))
  await replaceFile(join(root, 'a'), 'new')
  expect(contentsOf(root)).toEqual([['a', 'new']])
})

describe('on exFAT, where macOS gives an empty file another inode', () => {
  function useExFat() {
    const asExFat = (stats) => Object.assign(stats, Number(stats.size) === 0 && { ino: -1n })
    imitated.set('stat', (real, ...args) => real(...args).then(asExFat))
    imitated.set('open', async (real, ...args) => {
      const handle = await real(...args)
      const stat = handle.stat.bind(handle)
      return Object.assign(handle, { stat: (options) => stat(options).then(asExFat) })
    })
  }

  test('changes are saved', async () => {
    useExFat()
    const { folder, builder, store, restart } = await campaignWith()
    expect([await store.append(builder.plan('a')), await store.append(builder.plan('b'))]).toEqual([
      null,
      null,
    ])
    expect(encountersIn(await restart().open(folder))).toBe('ab')
  })

  // Windows does not let an open file be replaced.
  test.skipIf(process.platform === 'win32')(
    'a journal that a sync has replaced is still noticed',
    async () => {
      useExFat()
      const { builder, store, journal } = await campaignWith('a')
      cpSync(journal, `${journal}.new`)
      renameSync(`${journal}.new`, journal)
      expect(await store.append(builder.plan('b'))).toMatchObject({ params: { cause: 'ESTALE' } })
    },
  )
})

// Windows never syncs a folder.
describe.skipIf(process.platform === 'win32')('where syncing a folder fails', () => {
  function failFolderSync(code) {
    imitated.set('open', async (real, ...args) => {
      const handle = await real(...args)
      return Object.assign(handle, (await handle.stat()).isDirectory() && { sync: () => failure(code) })
    })
  }

  test.each(['EINVAL', 'ENOTSUP', 'ENOSYS'])(
    'with %s, a campaign is made, saved and backed up',
    async (code) => {
      failFolderSync(code)
      const { folder, builder, store, campaigns, restart } = await campaignWith()
      expect(await store.append(builder.plan('a'))).toBeNull()
      await backUpNow(campaigns, folder)
      expect(encountersIn(await restart().open(folder))).toBe('a')
    },
  )

  test('with a real fault, the change is not called saved', async () => {
    const { builder, store } = await campaignWith()
    failFolderSync('EIO')
    expect(await store.append(builder.plan('a'))).toMatchObject({ params: { cause: 'EIO' } })
  })
})

describe('where a name is decomposed', () => {
  const [NFC, NFD] = ['бой', 'бой'.normalize('NFD')]

  /** A campaign and its backups, under the names given. */
  async function spelled(campaignName, backupsName) {
    const { root, folder, path, campaigns, restart } = await campaignWith('a')
    await backUpNow(campaigns, folder)
    await campaigns.close()
    renameSync(path, join(root, 'campaigns', campaignName))
    renameSync(join(root, 'backups', folder), join(root, 'backups', backupsName))
    return { root, path: join(root, 'campaigns', campaignName), campaigns: restart() }
  }

  test.each([
    ['the campaign’s', NFD, NFC],
    ['its backups’', NFC, NFD],
  ])('%s, it is still one campaign, with its backups', async (_whose, campaignName, backupsName) => {
    const { path, campaigns } = await spelled(campaignName, backupsName)
    expect([await campaigns.registry.entries(), await campaigns.registry.add(path)]).toEqual([[NFC], NFC])
    expect(await campaignsWithOnlyBackups(campaigns)).toEqual([])
    expect(await campaigns.backupsOf(NFC).list()).toHaveLength(1)
    expect(encountersIn(await campaigns.open(NFC))).toBe('a')
    await putBack(campaigns, await trashCampaign(campaigns, NFC))
    expect(await campaigns.registry.entries()).toEqual([NFC])
  })

  test('a vanished campaign is put back', async () => {
    const { path, campaigns } = await spelled(NFD, NFD)
    rmSync(path, { recursive: true })
    expect(await campaignsWithOnlyBackups(campaigns)).toEqual([NFC])
    await putBack(campaigns, NFC)
    expect(encountersIn(await campaigns.open(NFC))).toBe('a')
  })

  // macOS takes the two for one name.
  test.skipIf(process.platform === 'darwin')('two folders that differ only in that stay apart', async () => {
    const { root, restart } = computer()
    const paths = [NFD, NFC].map((name) => join(root, 'campaigns', name))
    for (const path of paths) mkdirSync(path, { recursive: true })
    const { registry } = restart()
    expect(await Promise.all((await registry.entries()).map((entry) => registry.pathOf(entry)))).toEqual(
      paths,
    )
  })
})
