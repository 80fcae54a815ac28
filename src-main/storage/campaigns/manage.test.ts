import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { basename, join } from 'node:path'
import { unzipSync, zipSync } from 'fflate'
import { describe, expect, onTestFinished, test } from 'vitest'
import { CampaignBuilder } from '@shared/campaign/testing/campaign-builder'
import { LIMITS } from '@shared/limits'
import { fileNameSchema } from '@shared/preferences'
import { campaignWith, computer, encountersIn, historyOf, keysIn } from '../../testing/campaign'
import { contentsOf, rewrite, scratch } from '../../testing/folders'
import { listCampaigns } from './listing'
import * as manage from './manage'

const names = (listings) => listings.map(({ name }) => name)

test('a duplicate has the history, and goes its own way', async () => {
  const { folder, builder, campaigns, restart } = await campaignWith('a')
  const copy = await manage.duplicateCampaign(campaigns, folder, 'Copy')
  await manage.renameCampaign(campaigns, folder, 'Original')
  expect(names(await restart().list())).toEqual(['Copy', 'Original'])
  expect((await historyOf(restart(), copy)).slice(0, 2)).toEqual(builder.changes)
})

test('a trashed campaign comes back as it was', async () => {
  const { folder, builder, campaigns } = await campaignWith('a')
  await manage.trashCampaign(campaigns, folder)
  expect([await campaigns.list(), names(await listCampaigns(campaigns.trash))]).toEqual([[], ['Sump Road']])
  await manage.untrashCampaign(campaigns, folder)
  expect(await historyOf(campaigns, folder)).toEqual(builder.changes)
})

test('a second folder of the same name goes into the trash and out of it beside the first', async () => {
  const { folder, path, root, campaigns } = await campaignWith('a')
  const trashAndCopyBack = async () => {
    const entry = await manage.trashCampaign(campaigns, folder)
    cpSync(join(root, 'trash', 'campaigns', entry), path, { recursive: true })
    return entry
  }
  const entries = [await trashAndCopyBack(), await trashAndCopyBack()]
  for (const entry of entries) await manage.untrashCampaign(campaigns, entry)
  expect(names(await campaigns.list())).toEqual(['Sump Road', 'Sump Road', 'Sump Road'])
})

test.skipIf(process.platform === 'win32')(
  'a folder copied by hand is a campaign, whatever its name',
  async () => {
    const { path, root, campaigns } = await campaignWith('a')
    const copy = join(root, 'campaigns', 'Road 20:15 a\\b')
    cpSync(path, copy, { recursive: true })
    const entry = fileNameSchema.parse(await manage.addFolder(campaigns, copy))
    expect((await campaigns.list()).map(({ folder }) => folder)).toContain(entry)
    await manage.untrashCampaign(campaigns, await manage.trashCampaign(campaigns, entry))
    expect([encountersIn(await campaigns.open(entry)), existsSync(copy)]).toEqual(['a', true])
  },
)

test('a renaming that cannot be saved is not held', async () => {
  const { folder, path, campaigns } = await campaignWith('a')
  await campaigns.close()
  renameSync(join(path, 'journal'), join(path, 'away'))
  await expect(manage.renameCampaign(campaigns, folder, 'Other')).rejects.toThrow('could not be written')
  renameSync(join(path, 'away'), join(path, 'journal'))
  expect([await campaigns.close(), names(await campaigns.list())]).toEqual([null, ['Sump Road']])
})

describe('a campaign in a folder that the GM picked', () => {
  test('is known by a name that is no path, and stays where it is when trashed', async () => {
    const [{ restart }, within, builder] = [computer(), scratch(), new CampaignBuilder()]
    const folder = fileNameSchema.parse(await restart().create(builder.changes[0], within))
    await (await restart().store(folder)).append(builder.plan('a'))
    const [made] = readdirSync(within)
    expect(await restart().list()).toMatchObject([{ folder, place: expect.stringContaining(made) }])
    await manage.trashCampaign(restart(), folder)
    expect(await restart().list()).toEqual([])

    const other = computer().restart()
    expect(encountersIn(await other.open(await manage.addFolder(other, join(within, made))))).toBe('a')
  })

  test('has one entry, however it is reached', async () => {
    const { folder, path, campaigns } = await campaignWith()
    const link = join(scratch(), 'link')
    symlinkSync(path, link, 'junction')
    expect([await manage.addFolder(campaigns, path), await manage.addFolder(campaigns, link)]).toEqual([
      folder,
      folder,
    ])
    await expect(manage.addFolder(campaigns, scratch())).rejects.toThrow('holds no campaign')
    expect(await campaigns.list()).toHaveLength(1)
  })
})

describe('an export', () => {
  const fileOf = (bytes) => join(scratch({ 'road.muster-campaign': bytes }), 'road.muster-campaign')

  test('is a zip of the folder, and imports on another computer with its whole history', async () => {
    const { folder, builder, campaigns, journal } = await campaignWith('a', 'b')
    const bytes = await manage.exportCampaign(campaigns, folder)
    expect(Buffer.from(unzipSync(bytes)[`journal/${basename(journal)}`])).toEqual(readFileSync(journal))
    const other = computer().restart()
    const imported = await manage.importCampaign(other, fileOf(bytes))
    expect(await other.open(imported)).toMatchObject({ records: builder.records, report: [] })
    expect(await historyOf(other, imported)).toEqual(builder.changes)
    expect(await manage.importCampaign(other, fileOf(bytes))).not.toBe(imported)
  })

  test('of a damaged campaign keeps the damage, and it is told on opening', async () => {
    const { folder, builder, campaigns, journal } = await campaignWith('a', 'b')
    rewrite(journal, (text) => text.replace('Засада a', 'Засада a!'))
    const imported = await manage.importCampaign(
      campaigns,
      fileOf(await manage.exportCampaign(campaigns, folder)),
    )
    const { records, report } = await campaigns.open(imported)
    expect([records, keysIn(report)[0]]).toEqual([builder.records, 'lines'])
  })

  test('puts no entry outside its folder, whatever the entry is called', async () => {
    const { founding } = await campaignWith()
    const entries = [
      'journal/../../../up.jsonl',
      'journal/..\\..\\back.jsonl',
      'journal/CON.jsonl',
      '../x',
      'y.exe',
    ]
    const { root, restart } = computer()
    const zip = zipSync(Object.fromEntries(entries.map((name) => [name, readFileSync(founding)])))
    const folder = await manage.importCampaign(restart(), fileOf(zip))
    const written = contentsOf(root).flatMap(([name, content]) =>
      content ? [name.replaceAll('\\', '/')] : [],
    )
    const journal = expect.stringMatching(`^campaigns/${folder}/journal/[0-9a-f-]{36}.jsonl$`)
    expect(written).toEqual([`campaigns/${folder}/campaign.json`, journal, journal, journal])
  })

  test('of a history past the usual limit is imported, however well it packs', async () => {
    const { folder, builder, store, campaigns } = await campaignWith()
    const usual = { ...LIMITS }
    onTestFinished(() => void Object.assign(LIMITS, usual))
    Object.assign(LIMITS, { importMegabytes: 0.1 })
    await store.append(
      builder.edit(
        (draft) => (draft.notePart.a = { id: 'a', subject: 'a', order: 'a0', text: 'a'.repeat(200_000) }),
      ),
    )
    const other = computer().restart()
    const imported = await manage.importCampaign(
      other,
      fileOf(await manage.exportCampaign(campaigns, folder)),
    )
    expect(await historyOf(other, imported)).toEqual(builder.changes)
  })

  test('with many torn lines is not taken for deep JSON', async () => {
    const { folder, builder, campaigns, journal } = await campaignWith('a')
    rewrite(journal, (text) => text + '{"sum":"0","change":{"writes":[{\n'.repeat(20))
    const imported = await manage.importCampaign(
      campaigns,
      fileOf(await manage.exportCampaign(campaigns, folder)),
    )
    expect((await campaigns.open(imported)).records).toEqual(builder.records)
  })

  const journal = (text) => zipSync({ 'journal/a.jsonl': Buffer.from(text) })
  test.each([
    ['an empty file', () => '', /road.muster-campaign is not a campaign/],
    [
      'a zip of something else',
      () => zipSync({ 'map.png': Buffer.from('x') }),
      /road.muster-campaign is not a/,
    ],
    ['a file cut short', (bytes) => bytes.subarray(0, -30), /road.muster-campaign.*cut short/],
    ['a changed byte', (bytes) => bytes.fill(0, 120, 130), /road.muster-campaign.*damaged/],
    [
      'no readable change',
      () => journal('garbage\n'),
      /No campaign can be recovered from road.muster-campaign/,
    ],
    ['a newer format', () => journal('{"muster":"journal","format":99}\n'), /newer Muster/],
    ['deep JSON', () => journal('['.repeat(65)), /road.muster-campaign was refused.*64 deep/],
  ])('%s is refused, and leaves nothing', async (_what, spoil, message) => {
    const { folder, campaigns } = await campaignWith('a')
    const { root, restart } = computer()
    const file = fileOf(spoil(await manage.exportCampaign(campaigns, folder)))
    await expect(manage.importCampaign(restart(), file)).rejects.toThrow(message)
    expect(existsSync(join(root, 'campaigns'))).toBe(false)
  })

  test('past a limit is refused before it is read or unpacked', async () => {
    const [campaigns, file] = [computer().restart(), fileOf(journal('x'))]
    truncateSync(file, 2001 * 2 ** 20)
    await expect(manage.importCampaign(campaigns, file)).rejects.toThrow(/limit of 2,?000 MB/)
    const bomb = Buffer.from(journal('x'))
    // The unpacked size that its directory declares.
    bomb.writeUInt32LE(501 * 2 ** 20, bomb.indexOf('PK\x01\x02') + 24)
    writeFileSync(file, bomb)
    await expect(manage.importCampaign(campaigns, file)).rejects.toThrow('more than 500 MB')
  })
})
