import { readdirSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import * as gm from './support/gm'
import { expect, test } from './support/muster'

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
  await muster.press('Control+y')
  await expect(kael).toContainText('17 / 22')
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
