import { planEncounter } from '@shared/campaign/edits'
import * as gm from '../testing/gm'
import { editElsewhere } from '../testing/journals'
import { expect, test } from '../testing/muster'
import { Stage } from '../testing/stage'

const planRaid = (muster) =>
  editElsewhere(muster, 'Raid planned', (draft) => planEncounter(draft, 'raid', 'Raid'))

test('a window that gets the focus shows what another computer has played, and can undo it', async ({
  muster,
}) => {
  await Stage.duel().open(muster, 'encounters')
  await planRaid(muster)
  window.dispatchEvent(new Event('focus'))
  await expect(muster.row('Raid')).toBeVisible()
  await expect(muster.page.getByText(muster.t('save.followed'))).toBeVisible()
  await muster.press('Escape')
  await muster.page.getByRole('button', { name: 'Raid planned' }).click()
  await expect(muster.row('Raid')).toBeHidden()
})

test('a change made before that is put after theirs, with no fork, and both can be undone', async ({
  muster,
}) => {
  await Stage.duel().open(muster)
  await planRaid(muster)
  await gm.dealDamage(muster, gm.KAEL, 5)
  await expect(muster.page.getByText(muster.t('save.followed'))).toBeVisible()
  await muster.saved()
  await muster.restart()
  await expect(muster.row(gm.KAEL)).toContainText('17 / 22')
  await muster.press('ControlOrMeta+z')
  await expect(muster.row(gm.KAEL)).toContainText('22 / 22')
  await muster.go('encounters')
  await muster.page.getByRole('button', { name: 'Raid planned' }).click()
  await expect(muster.row('Raid')).toBeHidden()
})

test('one that conflicts with theirs is kept, and the GM is asked at once which side to go on with', async ({
  muster,
}) => {
  await Stage.duel().open(muster)
  await editElsewhere(muster, 'Round 9', (draft) => (draft.encounter.ambush.round = 9), 'ambush')
  await gm.dealDamage(muster, gm.KAEL, 5)
  await expect(muster.page.getByText(muster.t('fork.title', { name: 'The Sump Road' }))).toBeVisible()
  await muster.button('fork.pick').first().click()
  await gm.openEncounter(muster, 'Ambush')
  await expect(muster.row(gm.KAEL)).toContainText('17 / 22')
})
