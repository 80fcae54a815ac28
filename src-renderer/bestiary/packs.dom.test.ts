import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { LANGUAGES } from '@shared/locales/languages'
import { translate } from '@shared/locales/translate'
import { blankCreature } from '@shared/rules/d100/creature'
import { Packs } from '../../src-main/storage/packs/packs'
import { contentsOf, rewrite } from '../../src-main/testing/folders'
import { BESTIARY } from '../testing/driver'
import * as gm from '../testing/gm'
import { expect, test } from '../testing/muster'
import { Stage } from '../testing/stage'

const WARDEN = 'Valve Warden'

const count = (muster) => muster.page.getByTestId('creature-count')
const option = (muster, name) => muster.page.getByRole('option', { name, exact: true })
const folder = (muster) => join(muster.home, 'packs')
const paths = (muster) => readdirSync(folder(muster)).map((file) => join(folder(muster), file))
const namesIn = (path) => JSON.parse(readFileSync(path, 'utf8')).creatures.map(({ name }) => name)
const refocus = () => window.dispatchEvent(new Event('focus'))

async function remove(muster, name) {
  await option(muster, name).click()
  await muster.button('common.delete', { name }).click()
}

async function openForm(muster, name) {
  await option(muster, name).click()
  await muster.button('party.edit').click()
}

async function saveAs(muster, name) {
  await muster.field('common.name').fill(name)
  await muster.button('party.save').click()
}

/** Resolves to the pack's path and its copy's. */
async function withConflictedCopy(muster) {
  await gm.importBestiary(muster)
  const [path] = paths(muster)
  const copy = path.replace(/\.json$/, ' (conflicted copy).json')
  copyFileSync(path, copy)
  refocus()
  await expect(count(muster)).toHaveText('10')
  return [path, copy]
}

test('with no campaign open, undo goes back several steps after a visit to another screen', async ({
  muster,
}) => {
  await gm.importBestiary(muster)
  await openForm(muster, WARDEN)
  await saveAs(muster, 'Old Warden')
  await remove(muster, 'Old Warden')
  await muster.go('rules')
  await muster.press('ControlOrMeta+z')
  await muster.go('bestiary')
  await expect(count(muster)).toHaveText('4')

  await muster.press('ControlOrMeta+z')
  await expect(muster.page.getByRole('article', { name: 'Old Warden' })).toBeVisible()
  await muster.page.getByTitle('Undo: Save “Old Warden”').click()
  await expect(muster.page.getByRole('article', { name: WARDEN })).toBeVisible()
  await muster.press('ControlOrMeta+z')
  await expect(count(muster)).toHaveText('0')

  await muster.press('ControlOrMeta+y')
  await muster.button('redo.short').click()
  await expect(option(muster, 'Old Warden')).toBeVisible()
})

test('undo in the Bestiary leaves the open campaign alone', async ({ muster }) => {
  await Stage.duel('warden').open(muster)
  await gm.dealDamage(muster, gm.KAEL, 5)
  await muster.go('bestiary')
  await remove(muster, WARDEN)
  await muster.press('ControlOrMeta+z')
  await muster.press('ControlOrMeta+z')
  await expect(option(muster, WARDEN)).toBeVisible()
  await muster.go('tracker')
  await expect(muster.row(gm.KAEL)).toContainText('17 / 22')
})

test('undo does not reach the packs from behind a form or a preview', async ({ muster }) => {
  await gm.importBestiary(muster)
  await openForm(muster, WARDEN)
  await muster.field('common.name').blur()
  await muster.press('ControlOrMeta+z')
  await muster.button('card.cancel').click()
  await gm.previewImport(muster)
  await muster.button('import.update').waitFor()
  await muster.press('ControlOrMeta+z')
  await muster.button('card.cancel').click()
  await expect(count(muster)).toHaveText('5')
})

test('undo says so when a sync has changed the pack, and shows what the sync brought', async ({ muster }) => {
  await gm.importBestiary(muster)
  await openForm(muster, WARDEN)
  await saveAs(muster, 'Old Warden')
  rewrite(paths(muster)[0], (text) => text.replace('Old Warden', 'Their Warden'))
  await muster.press('ControlOrMeta+z')
  await expect(muster.notice).toContainText('Not undone: Save “Old Warden”')
  await expect(option(muster, 'Their Warden')).toBeVisible()
})

test('a change shows even where the disk’s times are too coarse to tell it', async ({ muster }) => {
  await gm.importBestiary(muster)
  const listing = vi.spyOn(Packs.prototype, 'list').mockResolvedValue(await muster.call('packs:list'))
  onTestFinished(() => listing.mockRestore())
  await openForm(muster, WARDEN)
  await saveAs(muster, 'Valve Keeper')
  await expect(option(muster, 'Valve Keeper')).toBeVisible()
})

test('saves that come at once make one Homebrew, and each replaced version is in the trash', async ({
  muster,
}) => {
  const save = (name) => muster.call('packs:edit', { creature: blankCreature('a', name) })
  await Promise.all(['First', 'Second', 'Third', 'Fourth'].map(save))
  expect(paths(muster).map(namesIn)).toEqual([['Fourth']])
  const trashed = await muster.call('pack-trash:list')
  expect(trashed.map(({ firstName }) => firstName).sort()).toEqual(['First', 'Second', 'Third'])
})

test.for(['d100', 'wng'])('a %s form that is saved untouched writes nothing', async (system, { muster }) => {
  await muster.go('bestiary')
  await gm.chooseFromMenu(muster, 'import.starter', `system.${system}`)
  await muster.button('import.keep').click()
  const before = contentsOf(folder(muster))
  await muster.button('party.edit').click()
  await muster.button('party.save').click()
  await expect(muster.page.getByRole('article')).toBeVisible()
  expect(contentsOf(folder(muster))).toEqual(before)
  await muster.press('ControlOrMeta+z')
  await expect(count(muster)).toHaveText('0')
})

test('a deleted creature is put back from the trash after a restart, and emptying is undone', async ({
  muster,
}) => {
  await gm.importBestiary(muster)
  await openForm(muster, WARDEN)
  await saveAs(muster, 'Old Warden')
  await remove(muster, 'Old Warden')
  await muster.restart()

  await muster.button('pack-trash.title').click()
  await expect(muster.row('Old Warden')).toContainText('Deleted from “sump-road”')
  await expect(muster.row(WARDEN)).toContainText('Before a change')
  await muster.row('Old Warden').getByRole('button').click()
  await expect(muster.page.getByRole('article', { name: 'Old Warden' })).toBeVisible()
  await expect(muster.row('Old Warden')).toBeHidden()

  await muster.button('pack-trash.empty').click()
  await expect(muster.page.getByText(muster.t('pack-trash.nothing'))).toBeVisible()
  await muster.press('ControlOrMeta+z')
  await expect(muster.row(WARDEN)).toBeVisible()
})

test('a creature that is open while its pack is renamed is saved in that pack', async ({ muster }) => {
  await gm.importBestiary(muster)
  await muster.field('pack.show').selectOption({ label: 'sump-road' })
  await openForm(muster, WARDEN)
  await gm.chooseFromMenu(muster, 'pack.menu', 'pack.rename')
  await muster.field('import.name').fill('Locals')
  await muster.press('Enter')
  await saveAs(muster, 'Old Warden')
  await expect(muster.notice).toContainText('Saved Old Warden in “Locals”')
  expect(paths(muster).map(namesIn)).toEqual([expect.arrayContaining(['Old Warden'])])
})

test('a conflicted copy is pointed out, edited by itself, merged, and parted again by undo', async ({
  muster,
}) => {
  const [path, copy] = await withConflictedCopy(muster)
  const offer = muster.page.getByText('2 packs are called “sump-road”.')
  await expect(offer).toBeVisible()
  await muster.field('pack.show').selectOption(copy.slice(folder(muster).length + 1))
  await openForm(muster, WARDEN)
  await saveAs(muster, 'Old Warden')
  await expect(muster.page.getByRole('article')).toContainText('(conflicted copy).json')
  expect([namesIn(path), namesIn(copy)]).toEqual([
    expect.arrayContaining([WARDEN]),
    expect.arrayContaining(['Old Warden']),
  ])

  await muster.button('pack.merge').click()
  await expect(count(muster)).toHaveText('5')
  await expect(option(muster, 'Old Warden')).toBeVisible()
  await expect(offer).toBeHidden()
  await muster.button('pack.undo').click()
  await expect(count(muster)).toHaveText('10')
})

test('an import asks which of two packs of its name to update', async ({ muster }) => {
  const [path, copy] = await withConflictedCopy(muster)
  const source = join(muster.scratch, 'sump-road.json')
  writeFileSync(source, readFileSync(BESTIARY, 'utf8').replace(WARDEN, 'New Warden'))
  await gm.previewImport(muster, source)
  await muster.page
    .getByLabel(muster.t('pack.which-to-update'))
    .selectOption(copy.slice(folder(muster).length + 1))
  await muster.button('import.update').click()
  expect([path, copy].map((each) => namesIn(each).includes('New Warden'))).toEqual([false, true])
})

test('a file whose name macOS has decomposed updates the pack of that name', async ({ muster }) => {
  const [composed, decomposed] = ['NFC', 'NFD'].map((form) =>
    join(muster.scratch, 'Мой.json'.normalize(form)),
  )
  for (const source of [composed, decomposed]) copyFileSync(BESTIARY, source)
  await gm.importBestiary(muster, composed)
  await gm.previewImport(muster, decomposed)
  await muster.button('import.update').click()
  await expect(muster.notice).toContainText('is up to date')
  await expect(count(muster)).toHaveText('5')
})

test.for(LANGUAGES)('in %s, Put back and Redo, which show together, have different labels', (language) => {
  const label = (key) => translate(language, { key })
  expect(label('pack-trash.restore')).not.toBe(label('redo.short'))
})
