import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { stored } from '../src-renderer/testing/campaigns'
import * as gm from '../src-renderer/testing/gm'
import { BESTIARY, expect, test } from './support/muster'
import { savePdf, textOf } from './support/pdf'
import { Stage } from './support/stage'

test('markup in a name stays text, on screen and on paper', async ({ muster }) => {
  const [hero, foe] = ['<b>Kael</b> {who}', '<img src=x> Warden']
  const path = join(muster.scratch, 'markup.json')
  writeFileSync(path, readFileSync(BESTIARY, 'utf8').replace('Valve Warden', foe))
  await new Stage('d100', { name: '<i>Sump</i>' }).character(hero).bestiary(path).open(muster)
  await gm.createEncounter(muster, '<u>Ambush</u>', [hero], ['warden'])

  await expect(muster.page.getByRole('heading', { level: 1 })).toHaveText('<u>Ambush</u>')
  for (const name of [hero, foe]) {
    await expect(muster.row(name)).toContainText(name)
    await expect(muster.region('log.title')).toContainText(`Added: ${name}`)
  }
  await expect(muster.page.locator('img, u')).toHaveCount(0)

  const sheet = join(muster.scratch, 'sheet.pdf')
  await savePdf(muster, sheet)
  const text = await textOf(sheet)
  for (const name of [hero, foe, '<i>Sump</i>']) expect(text).toContain(name)
})

test('the page has no Node, and main refuses a malformed request', async ({ muster }) => {
  await gm.createCampaign(muster, 'The Sump Road')
  await muster.saved()
  const before = stored(muster)

  const reach = await muster.page.evaluate(() => ({
    node: ['require', 'process', 'module', 'Buffer'].filter((name) => name in window),
    bridge: Object.keys(window.muster),
  }))
  expect(reach).toEqual({ node: [], bridge: ['call', 'append', 'onCommand', 'importDropped'] })

  const [folder] = readdirSync(join(muster.home, 'campaigns'))
  for (const request of [
    ['no-such-channel', null],
    ['campaigns:append', { folder, change: { writes: 'all' } }],
    ['campaigns:open', { folder: '../packs' }],
    ['packs:slice', { file: '../preferences.json', index: 0 }],
    ['packs:edit', 7],
  ]) {
    const reply = await muster.page.evaluate((sent) => window.muster.call(...sent), request)
    expect(reply).toMatchObject({ reason: { key: 'error.bad-request' } })
  }
  expect(stored(muster)).toEqual(before)
})
