import * as gm from '../testing/gm'
import { expect, test } from '../testing/muster'
import { Stage } from '../testing/stage'

test('d100.grapple: it starts from the menu, and the one held breaks free with a button', async ({
  muster,
}) => {
  await Stage.duel('warden').open(muster)
  await gm.chooseFromMenu(muster, 'tracker.actions', 'manoeuvre.grapple')
  await gm.answer(muster, { 'shot/1/test/1': 5, how: 'none' })
  await gm.apply(muster)
  await expect(muster.row(gm.KAEL)).toContainText('Grappling')

  await muster.press('n')
  await muster.button('manoeuvre.wrestle').click()
  await gm.answer(muster, { 'resist/test/1': 100 })
  await muster.input('test/1').first().fill('1')
  await gm.apply(muster)
  await expect(muster.row(gm.KAEL)).not.toContainText('Grappling')
})

test('d100.overwatch: it fires from “Coming up”, on a foe’s turn', async ({ muster }) => {
  await Stage.duel('warden').open(muster)
  await gm.chooseFromMenu(muster, 'tracker.actions', 'manoeuvre.overwatch')
  await gm.apply(muster)
  await muster.press('n')
  await expect(muster.region('tracker.coming-up')).toContainText('is on overwatch')
  await muster.region('tracker.coming-up').getByRole('button', { name: 'Fire on overwatch' }).click()
  await gm.answer(muster, { 'shot/1/test/1': 90 })
  await expect(muster.card).toContainText('against Pinning')
})
