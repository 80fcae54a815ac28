import * as gm from '../../testing/gm'
import { expect, test } from '../../testing/muster'
import { Stage } from '../../testing/stage'

test('table.undo-pools: Glory 3, a shift makes it 4, and undo 3', async ({ muster }) => {
  const glory = muster.page.getByRole('group', { name: 'Glory', exact: true }).locator('b')
  await gm.openSample(muster, 'wng')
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
  await muster.press('ControlOrMeta+z')
  await expect(glory).toHaveText('3')
})

test('undo names a later change elsewhere that is in its way, and offers to undo both', async ({
  muster,
}) => {
  const kael = muster.row(gm.KAEL)
  await Stage.duel().open(muster)
  await gm.dealDamage(muster, gm.KAEL, 5)
  await muster.go('party')
  await gm.openRuling(muster, gm.KAEL, 'heal')
  await gm.answer(muster, { amount: 2 })
  await gm.apply(muster)

  await muster.go('tracker')
  await muster.press('ControlOrMeta+z')
  await expect(muster.notice).toContainText('“Brother Kael: Heal” (outside fights) came later')
  await expect(kael).toContainText('19 / 22')
  await muster.button('undo.both').click()
  await expect(kael).toContainText('22 / 22')
  await expect(muster.notice).toBeHidden()
  // Redo brings back all that the undo took.
  await muster.press('ControlOrMeta+y')
  await expect(kael).toContainText('19 / 22')
})

test('an undo that would take a whole fight with it says how many changes that is', async ({ muster }) => {
  await Stage.duel().open(muster)
  await gm.dealDamage(muster, gm.KAEL, 5)
  await muster.go('party')
  await muster.press('ControlOrMeta+z')
  // The damage, initiative, the foe, the party, and the encounter itself.
  await muster.button('undo.all', { n: 5 }).click()
  await expect(muster.row(gm.KAEL)).toContainText('22 / 22')
  await muster.saved()
  await muster.go('encounters')
  await expect(muster.row('Ambush')).toBeHidden()
})
