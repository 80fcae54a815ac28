import * as gm from '../../testing/gm'
import { expect, test } from '../../testing/muster'
import { Stage } from '../../testing/stage'
import { useCampaign } from './campaign'

const WARDEN = /Warden/

async function afterTheFight(muster, screen) {
  await Stage.duel().play({ type: 'end-fight' }).open(muster, screen)
  await muster.restart()
}

const foeRow = (muster) => muster.page.getByRole('listitem', { name: WARDEN })
const loadedCombatants = () => Object.keys(useCampaign().records.combatant)

async function leaveTheFight(muster) {
  await gm.createEncounter(muster, 'Raid', [])
  await muster.go('party')
  await muster.restart()
  await muster.row(gm.KAEL).waitFor()
}

test('a finished fight is loaded only once it is looked at', async ({ muster }) => {
  await afterTheFight(muster, 'party')
  await leaveTheFight(muster)
  expect(loadedCombatants()).toEqual([])
  await muster.go('encounters')
  await expect(muster.row('Ambush')).toContainText(WARDEN)
  await gm.openEncounter(muster, 'Ambush')
  await expect(muster.region('summary.title')).toContainText(WARDEN)
})

test('the app reopens on one, whose end can be undone', async ({ muster }) => {
  await afterTheFight(muster, 'tracker')
  await expect(foeRow(muster)).toBeVisible()
  await muster.press('ControlOrMeta+z')
  await expect(muster.acting).toContainText(gm.KAEL)
  await muster.restart()
  await expect(foeRow(muster)).toBeVisible()
})

test('a deleted character leaves one that is not loaded, and undo brings it back there', async ({
  muster,
}) => {
  await afterTheFight(muster, 'party')
  await leaveTheFight(muster)
  await muster.row(gm.KAEL).click()
  await muster.button('party.delete').click()
  await expect(muster.row(gm.KAEL)).toBeHidden()
  await muster.saved()
  await muster.restart()
  await muster.press('ControlOrMeta+z')
  await expect(muster.row(gm.KAEL)).toBeVisible()
  await gm.openEncounter(muster, 'Ambush')
  await expect(muster.row(gm.KAEL)).toBeVisible()
})

test('an undo from outside reaches through one that is not loaded', async ({ muster }) => {
  await afterTheFight(muster, 'party')
  await leaveTheFight(muster)
  await muster.press('ControlOrMeta+z')
  await muster.press('ControlOrMeta+z')
  // Its end, initiative, the foe, the party, and the encounter itself.
  await muster.button('undo.all', { n: 5 }).click()
  await muster.saved()
  await muster.go('encounters')
  await expect(muster.page.getByText(muster.t('encounter.none'))).toBeVisible()
})
