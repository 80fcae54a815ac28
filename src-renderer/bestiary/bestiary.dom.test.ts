import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { BESTIARY } from '../testing/driver'
import * as gm from '../testing/gm'
import { expect, test } from '../testing/muster'

const count = (muster) => muster.page.getByTestId('creature-count')

test('a pasted stat block becomes a creature, and the import can be undone', async ({ muster }) => {
  await muster.go('bestiary')
  await muster.button('import.paste').click()
  await muster
    .field('import.paste-title')
    .fill(
      [
        'Sluice Hound',
        'WS BS S T Ag Int Per WP Fel',
        '37 - 36 41 43 12 44 30 -',
        'Wounds: 14',
        'Weapons: Bite (1d10+3 R; Tearing)',
      ].join('\n'),
    )
  await muster.button('import.read').click()
  await expect(muster.page.getByRole('article', { name: 'Sluice Hound' })).toContainText('1d10+3 R')
  await muster.button('import.keep').click()
  await expect(count(muster)).toHaveText('1')

  await muster.button('pack.undo').click()
  await expect(count(muster)).toHaveText('0')
})

test('the page cannot pass off a path of its own as a drop', async ({ muster }) => {
  const outcome = await muster.page.evaluate((path) => window.muster.call('import:dropped', [path]), BESTIARY)
  expect(outcome.reason.key).toBe('error.bad-request')
})

test('a pack is exported, moved to the trash and brought back', async ({ muster }) => {
  await gm.importBestiary(muster)
  await muster.field('pack.show').selectOption({ label: 'sump-road' })
  const file = join(muster.scratch, 'shared.json')
  await muster.willPick(file)
  await gm.chooseFromMenu(muster, 'pack.menu', 'pack.export')
  await expect(muster.notice).toContainText('shared.json')
  expect(JSON.parse(readFileSync(file, 'utf8')).creatures).toHaveLength(5)

  const sheet = join(muster.scratch, 'shared.csv')
  await muster.willPick(sheet)
  await gm.chooseFromMenu(muster, 'pack.menu', 'pack.export-sheet')
  await expect(muster.notice).toContainText('shared.csv')
  expect(readFileSync(sheet, 'utf8')).toMatch(/^\ufeffName,.*\nValve Warden,/s)

  await gm.chooseFromMenu(muster, 'pack.menu', 'pack.trash')
  await expect(count(muster)).toHaveText('0')
  await muster.button('pack.undo').click()
  await expect(count(muster)).toHaveText('5')
})

test('the template sheet comes back in as creatures', async ({ muster }) => {
  const file = join(muster.scratch, 'mine.csv')
  await muster.go('bestiary')
  await muster.willPick(file)
  await gm.chooseFromMenu(muster, 'import.template', 'system.d100')
  await expect(muster.notice).toContainText('mine.csv')
  await gm.importBestiary(muster, file, 'files')
  await expect(count(muster)).toHaveText('2')
})

test('a starter pack is added, renamed and filtered, and a copy is armed from the armoury', async ({
  muster,
}) => {
  const { page } = muster
  await muster.go('bestiary')
  await gm.chooseFromMenu(muster, 'import.starter', 'system.d100')
  await muster.button('import.keep').click()
  await expect(count(muster)).toHaveText('24')

  await muster.field('pack.show').selectOption({ label: 'Starter foes (d100)' })
  await gm.chooseFromMenu(muster, 'pack.menu', 'pack.rename')
  await muster.field('import.name').fill('Locals')
  await muster.press('Enter')
  await expect(page.getByRole('article')).toContainText('Locals')
  await expect(muster.field('pack.show')).not.toContainText('Starter')

  await muster.field('import.column.threat').selectOption('horde')
  await expect(page.getByRole('article')).toContainText('Magnitude')
  await muster.field('import.column.threat').selectOption('')
  await muster.field('pack.faction').selectOption('Hold vermin')
  await expect(count(muster)).not.toHaveText('24')
  await expect(page.getByRole('article')).toContainText('Hold vermin')

  await muster.button('bestiary.copy').click()
  await muster.field('common.name').fill('Fencer')
  await gm.pickFromArmoury(muster, 'weapon', 'Sabre')
  await muster.button('party.save').click()
  await expect(page.getByRole('article', { name: 'Fencer' })).toContainText('Sabre')
})

test('a column that was misread or not known is corrected in the preview', async ({ muster }) => {
  const file = join(muster.scratch, 'gang.csv')
  writeFileSync(file, 'Name,WS,BS,S,T,Ag,Int,Per,WP,Fel,Meat\nLookout,31,29,33,32,34,24,30,27,26,13\n')
  await gm.previewImport(muster, file, 'files')
  await expect(muster.page.getByText('gang.csv:2')).toBeVisible()
  await expect(muster.button('import.keep')).toBeDisabled()

  await muster.page.getByLabel('Meat').selectOption('wounds')
  await expect(muster.page.getByRole('option', { name: 'Lookout' })).toContainText('13')
  await muster.button('import.keep').click()
  await expect(count(muster)).toHaveText('1')
})

test('the preview counts what is played', async ({ muster }) => {
  const file = join(muster.scratch, 'gang.csv')
  const traits = '"True Grit, Gills, Size (Hulking), Polyglot"'
  writeFileSync(
    file,
    `Name,WS,BS,S,T,Ag,Int,Per,WP,Fel,Wounds,Traits\nLookout,31,29,33,32,34,24,30,27,26,9,${traits}\n`,
  )
  await gm.previewImport(muster, file, 'files')
  for (const text of [
    'plays 1 of 2',
    'Played: 1',
    'Shown: 1',
    'In the profile: 1',
    'No effect in a fight: 1',
  ])
    await expect(muster.region('ability-report.title')).toContainText(text)
})

test('a creature is edited in place, and a second import keeps the edit', async ({ muster }) => {
  const { page } = muster
  const file = join(muster.scratch, 'gang.csv')
  const sheet = (wounds) =>
    writeFileSync(
      file,
      `Name,WS,BS,S,T,Ag,Int,Per,WP,Fel,Wounds,Traits,Weapons\nLookout,31,29,33,32,34,24,30,27,26,${wounds},Gills,Gun (30m; S/-/-; 1d10 I)\n`,
    )
  sheet(13)
  await gm.importBestiary(muster, file, 'files')
  await expect(page.getByRole('article')).toContainText(muster.t('import.not-played', { what: 'Gills' }))
  await muster.button('party.edit').click()
  await muster.field('column.rate').fill('о/2/-')
  await muster.field('column.reload').fill('2 полных')
  await muster.field('editor.weapon-notes').fill('Rusty')
  await expect(muster.field('column.rate')).toHaveValue('S/2/–')
  await expect(muster.field('column.reload')).toHaveValue('2 Full')
  await page.getByRole('button', { name: 'Gills', exact: true }).click()
  await page.getByLabel(muster.t('editor.about', { name: 'Gills' })).fill('Breathes bilge')
  // A look at another screen loses none of it.
  await muster.go('campaigns')
  await muster.go('bestiary')
  await muster.button('party.save').click()
  await expect(page.getByRole('option', { name: 'Lookout' })).toContainText(muster.t('bestiary.edited'))

  sheet(15)
  await gm.previewImport(muster, file, 'files')
  await expect(page.getByText(muster.t('import.edits-kept', { names: 'Lookout', more: 0 }))).toBeVisible()
  await muster.button('import.update').click()
  await expect(count(muster)).toHaveText('1')
  await expect(page.getByRole('option', { name: 'Lookout' })).toContainText('15')
  await expect(page.getByRole('article')).toContainText(/S\/2\/–.*2 Full.*Gills.*Breathes bilge/s)

  await muster.button('bestiary.revert').click()
  await expect(page.getByRole('article')).toContainText('S/–/–')
})
