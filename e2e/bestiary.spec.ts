import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ClassicLevel } from 'classic-level'
import * as gm from '../src-renderer/testing/gm'
import { BESTIARY, expect, test } from './support/muster'
import { Stage } from './support/stage'

const count = (muster) => muster.page.getByTestId('creature-count')

test('a file dropped on any screen opens its preview', async ({ muster }) => {
  const session = await muster.page.context().newCDPSession(muster.page)
  const data = { items: [], files: [BESTIARY], dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 500, data })
  await expect(muster.page.getByText(muster.t('import.preview', { what: '5 creatures' }))).toBeVisible()
})

test('a LevelDB compendium is read inside the app', async ({ muster }) => {
  const folder = join(muster.scratch, 'compendium')
  const db = new ClassicLevel(folder, { valueEncoding: 'json' })
  for (const [id, actor] of JSON.parse(readFileSync(BESTIARY, 'utf8')).entries())
    await db.put(`!actors!${id}`, { ...actor, _id: String(id) })
  await db.close()
  await gm.importBestiary(muster, folder, 'folder')
  await expect(count(muster)).toHaveText('5')
})

test('notes of one kind share a line, errors first, and each keeps its file and entry', async ({
  muster,
}) => {
  const file = join(muster.scratch, 'gang.csv')
  const row = (name, wounds, trait) => `${name},31,29,33,32,34,24,30,27,26,${wounds},${trait}`
  const rows = [
    row('Ash', 9, 'Gills'),
    row('Birch', 9, 'Fins'),
    row('Cedar', 9, 'Gills'),
    row('Dud', '', ''),
    row('Elm', '', ''),
  ]
  writeFileSync(file, ['Name,WS,BS,S,T,Ag,Int,Per,WP,Fel,Wounds,Traits', ...rows].join('\n'))
  await gm.previewImport(muster, file, 'files')

  const groups = muster.page.getByTestId('problem-group')
  await expect(groups.locator('summary')).toHaveText([
    /Left out 2 notes: /,
    /Check 3 notes of one kind.*Gills/,
  ])
  await expect(groups.getByRole('listitem')).toHaveCount(0)
  for (const summary of await groups.locator('summary').all()) await summary.press('Enter')
  await expect(groups.getByRole('listitem')).toHaveText([
    'gang.csv:5, Dud',
    'gang.csv:6, Elm',
    /gang.csv:2, Ash: .*Gills/,
    /gang.csv:3, Birch: .*Fins/,
    /gang.csv:4, Cedar: .*Gills/,
  ])
})

test('a Wrath & Glory creature is listed with its class, and a small window clips nothing', async ({
  muster,
}) => {
  const stage = Stage.sample('wng', 'ru')
  const [model, ...others] = stage.starterPack.creatures
  const classes = ['adversary', 'elite', 'elite', 'troop', null]
  const creatures = [{ ...model, name: 'Абордажник-ветеран', wounds: 12, classes }, ...others]
  const file = join(muster.scratch, 'foes.json')
  writeFileSync(file, JSON.stringify({ ...stage.starterPack, name: 'Трюм', creatures }))
  await stage.open(muster)
  await muster.resize(1100, 680)
  await gm.importBestiary(muster, file, 'files')

  const check = async () => {
    const list = muster.page.getByRole('listbox', { name: muster.t('screen.bestiary') })
    await expect(list.getByRole('option', { name: 'Абордажник-ветеран' })).toContainText(
      /12 Ран\s*Антагонист · Трюм/,
    )
    const clipped = await list
      .locator('.clipped')
      .evaluateAll((all) =>
        all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent),
      )
    expect(clipped).toEqual([])
  }
  await check()
  await gm.createEncounter(muster, 'Засада', [])
  await check()
})
