import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { CampaignBuilder } from '@shared/campaign/testing/campaign-builder'
import { fileNameSchema } from '@shared/preferences'
import { campaignWith } from '../../testing/campaign'
import { scratch } from '../../testing/folders'
import { Campaigns } from './campaigns'

test.each(['CON', 'a/b', '..\\..\\up', 'Брат Каэль: йод', '?*<>|', '.hidden.', '𠀀'.repeat(300)])(
  'a campaign with awkward name %# keeps it, in one folder that is legal everywhere',
  async (name) => {
    const root = scratch()
    const campaigns = new Campaigns(root)
    const folder = await campaigns.create(new CampaignBuilder(name).changes[0])
    await campaigns.close()
    expect(readdirSync(join(root, 'campaigns'))).toEqual([folder])
    expect(fileNameSchema.parse(folder)).toMatch(/^[\p{L}\p{N}-]+-\w{13}$/u)
    expect(await new Campaigns(root).list()).toEqual([
      { folder, name, system: 'd100', changed: expect.any(Number) },
    ])
  },
)

test('two campaigns may share a name', async () => {
  const campaigns = new Campaigns(scratch())
  const [first] = new CampaignBuilder().changes
  await campaigns.create(first)
  await campaigns.create(first)
  expect((await campaigns.list()).map(({ name }) => name)).toEqual(['Sump Road', 'Sump Road'])
})

test.each([
  ['a parent', () => ({ parent: 'c0' })],
  ['no settings', ({ writes }) => ({ writes: writes.slice(1) })],
  ['no clock', ({ writes }) => ({ writes: writes.slice(0, 1) })],
])('a first change with %s is refused, and leaves no folder', async (_what, spoil) => {
  const root = scratch()
  const [first] = new CampaignBuilder().changes
  await expect(new Campaigns(root).create({ ...first, ...spoil(first) })).rejects.toThrow('was not kept')
  expect(readdirSync(root)).toEqual([])
})

test('opening a campaign again after its folder has gone keeps what this run holds', async () => {
  const { folder, path, builder, campaigns, restart } = await campaignWith('a')
  await campaigns.close()
  rmSync(path, { recursive: true })
  expect((await campaigns.open(folder)).records).toEqual(builder.records)
  await expect(restart().open(folder)).rejects.toThrow(`no file or folder called ${folder}`)
})

test('a folder that is no campaign is listed as such, and stray files are passed over', async () => {
  const root = scratch({
    'campaigns/notes.txt': '',
    'campaigns/.git/HEAD': '',
    'campaigns/maps/sump.png': '',
  })
  expect(await new Campaigns(root).list()).toMatchObject([
    { folder: 'maps', problem: { key: 'campaign.not-a-campaign' } },
  ])
  expect(await new Campaigns(join(root, 'absent')).list()).toEqual([])
})

test.each(['..', '../x', 'a\\b', 'C:x', ''])('a window cannot name “%s” as a folder', (name) => {
  expect(fileNameSchema.safeParse(name).success).toBe(false)
})
