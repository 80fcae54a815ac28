import { readdirSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import * as gm from './support/gm'
import { expect, test } from './support/muster'
import { openSample } from './support/samples'

test('table.undo-whole-action: wounds, ammunition and a condition go back as one, and redo has the same dice', async ({
  muster,
}) => {
  const reader = () => muster.row('Flame-reader')
  const rounds = (left) => muster.page.getByText(`${left}/28`, { exact: true })
  const newest = () => muster.region('log.title').getByRole('listitem').first()
  async function expectUndone() {
    await expect(reader()).toContainText('12 / 13')
    await expect(reader()).not.toContainText('Stunned')
    await expect(rounds(27)).toBeVisible()
  }
  async function working() {
    await newest()
      .getByRole('button', { name: muster.t('log.working') })
      .click()
    const drawer = muster.page.getByRole('complementary', { name: /Flame-reader/ })
    await expect(drawer).toContainText('Stunned')
    const dice = await drawer.getByRole('textbox').evaluateAll((all) => all.map(({ value }) => value))
    expect(dice).toEqual(['27', expect.stringMatching(/^[1-3]$/), '99'])
    await muster.press('Escape')
    return dice
  }

  await openSample(muster, 'd100')
  await muster.go('party')
  await muster.row('Ilsa Dray').click()
  await muster.button('party.edit').click()
  await muster.field('column.qualities').first().fill('Shocking')
  await muster.field('column.damage').first().fill('1d3+8')
  await muster.button('party.save').click()
  await muster.go('tracker')
  await reader().click()
  await muster.press('1')
  await gm.answer(muster, { 'shot/1/test/1': 27 })
  await muster.card.getByRole('radio', { name: 'No evasion' }).check()
  // The damage die is left to the app: any face gets through, and none kills.
  await muster.input('test/1').last().fill('99')
  await gm.apply(muster)
  await expect(reader()).toContainText('Stunned')
  await expect(reader()).not.toContainText('12 / 13')
  await expect(rounds(26)).toBeVisible()
  const [hurt, dice] = [await reader().textContent(), await working()]

  async function redo() {
    await muster.press('Control+y')
    await expect(reader()).toContainText(hurt.match(/\d+ \/ 13/)[0])
    await expect(reader()).toContainText('Stunned')
    await expect(rounds(26)).toBeVisible()
    expect(await working()).toEqual(dice)
  }
  await muster.press('Control+z')
  await expectUndone()
  await redo()

  await muster.saved()
  await muster.kill()
  await muster.launch()
  await expect(newest()).toContainText('Flame-reader')
  await muster.press('Control+z')
  await expectUndone()
  await redo()
})

test('table.undo-pools: Glory 3, a shift makes it 4, and undo 3', async ({ muster }) => {
  const glory = muster.page.getByRole('group', { name: 'Glory', exact: true }).locator('b')
  await openSample(muster, 'wng')
  for (const from of ['1', '2']) {
    await expect(glory).toHaveText(from)
    await muster.button('pool.raise', { what: 'Glory' }).click()
  }
  await expect(glory).toHaveText('3')

  // A 6 on the Wrath die would be Glory of its own. Three others leave one to spare against Defence 2.
  await muster.press('1')
  await gm.answer(muster, { 'wrath/1': 4, 'pool/1': 6, 'pool/2': 6, 'pool/3': 6, 'shift-glory': true })
  await gm.apply(muster)
  await expect(glory).toHaveText('4')
  await muster.press('Control+z')
  await expect(glory).toHaveText('3')
})

test('table.russian-layout: Ctrl+Z, Ctrl+Y and N go by the place of the key', async ({ muster }) => {
  await gm.startDuel(muster)
  await gm.dealDamage(muster, gm.KAEL, 5)

  // Playwright's own keyboard has only the US layout.
  const session = await muster.page.context().newCDPSession(muster.page)
  const CTRL = 2
  const press = async (key, code, modifiers = 0) => {
    for (const type of ['keyDown', 'keyUp'])
      await session.send('Input.dispatchKeyEvent', { type, key, code, modifiers })
  }
  await press('я', 'KeyZ', CTRL)
  await expect(muster.row(gm.KAEL)).toContainText('22 / 22')
  await press('н', 'KeyY', CTRL)
  await expect(muster.row(gm.KAEL)).toContainText('17 / 22')
  await press('т', 'KeyN')
  await expect(muster.acting).toContainText('Valve Warden')
})

test('with the profile folder deleted, undo, redo and the bestiary come back from the files', async ({
  muster,
}) => {
  await gm.startDuel(muster)
  await gm.dealDamage(muster, gm.KAEL, 5)
  await gm.dealDamage(muster, gm.KAEL, 3)
  await muster.press('Control+z')
  await expect(muster.row(gm.KAEL)).toContainText('17 / 22')
  await muster.saved()
  await muster.quit()

  expect(readdirSync(muster.profile)).toContain('IndexedDB')
  rmSync(muster.profile, { recursive: true, maxRetries: 10 })
  await muster.launch()
  await muster.press('Control+y')
  await expect(muster.row(gm.KAEL)).toContainText('14 / 22')
  await muster.press('Control+z')
  await muster.press('Control+z')
  await expect(muster.row(gm.KAEL)).toContainText('22 / 22')
  await muster.go('bestiary')
  await expect(muster.page.getByTestId('creature-count')).toHaveText('5')
})

test('undo names a later change elsewhere that is in its way, and offers to undo both', async ({
  muster,
}) => {
  const kael = muster.row(gm.KAEL)
  await gm.startDuel(muster)
  await gm.dealDamage(muster, gm.KAEL, 5)
  await muster.go('party')
  await gm.openRuling(muster, gm.KAEL, 'heal')
  await gm.answer(muster, { amount: 2 })
  await gm.apply(muster)

  await muster.go('tracker')
  await muster.press('Control+z')
  await expect(muster.notice).toContainText('“Brother Kael: Heal” (outside fights) came later')
  await expect(kael).toContainText('19 / 22')
  await muster.button('undo.both').click()
  await expect(kael).toContainText('22 / 22')
  await expect(muster.notice).toBeHidden()
  // Redo brings back all that the undo took.
  await muster.press('Control+y')
  await expect(kael).toContainText('19 / 22')
})

test('an undo that would take a whole fight with it says how many changes that is', async ({ muster }) => {
  await gm.startDuel(muster)
  await gm.dealDamage(muster, gm.KAEL, 5)
  await muster.go('party')
  await muster.press('Control+z')
  // The damage, initiative, the foe, the party, and the encounter itself.
  await muster.button('undo.all', { n: 5 }).click()
  await expect(muster.row(gm.KAEL)).toContainText('22 / 22')
  await muster.saved()
  await muster.go('encounters')
  await expect(muster.row('Ambush')).toBeHidden()
})

test('it says Not saved while the journal cannot be written, and loses nothing', async ({ muster }) => {
  await gm.createCampaign(muster, 'The Sump Road')
  await gm.createCharacter(muster, gm.KAEL, { 'stat.wounds': 22 })
  await muster.saved()
  // A new run has no journal file open, so the folder can be taken away on any system.
  await muster.quit()
  await muster.launch()
  await expect(muster.region('log.title')).toContainText(gm.KAEL)
  const [folder] = readdirSync(join(muster.home, 'campaigns'))
  const [campaign, away] = [join(muster.home, 'campaigns', folder), join(muster.scratch, 'unplugged')]
  renameSync(campaign, away)

  await gm.dealDamage(muster, gm.KAEL, 5)
  await expect(muster.page.getByTestId('save-status')).toHaveText('Not saved')
  await expect(muster.notice).toContainText(`${folder} could not be written`)
  await gm.dealDamage(muster, gm.KAEL, 3)

  renameSync(away, campaign)
  await muster.saved()
  await expect(muster.notice).toBeHidden()
  await muster.kill()
  await muster.launch()
  await expect(muster.row(gm.KAEL)).toContainText('14 / 22')
})
