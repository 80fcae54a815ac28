import { renameSync } from 'node:fs'
import { join } from 'node:path'
import { watch } from 'vue'
import { planEncounter } from '@shared/campaign/edits'
import { writeNote } from '@shared/campaign/notes'
import * as gm from '../../testing/gm'
import { editElsewhere } from '../../testing/journals'
import { expect, test } from '../../testing/muster'
import { Stage } from '../../testing/stage'
import { useCampaign } from './campaign'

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
  const local = muster.page.getByRole('listitem').filter({ hasText: muster.t('fork.local') })
  await expect(local).toHaveCount(1)
  await local.getByRole('button').click()
  await gm.openEncounter(muster, 'Ambush')
  await expect(muster.row(gm.KAEL)).toContainText('17 / 22')
})

test('the GM can pick a side where a sync came while the disk was away', async ({ muster }) => {
  await Stage.duel().open(muster)
  await editElsewhere(muster, 'Round 9', (draft) => (draft.encounter.ambush.round = 9), 'ambush')
  const [folder, away] = [join(muster.home, 'campaigns'), join(muster.home, 'away')]
  renameSync(folder, away)
  await gm.dealDamage(muster, gm.KAEL, 5)
  await muster.page.getByText(muster.t('save.failed')).first().waitFor()
  renameSync(away, folder)
  await muster.button('fork.pick').first().click()
  await gm.openEncounter(muster, 'Ambush')
  await expect(muster.row(gm.KAEL)).toContainText('17 / 22')
})

/** Gives the window the focus, and does `act` just as it starts to read the other computer's changes. */
function whileFollowing(act) {
  const started = new Promise((resolve) =>
    watch(
      () => useCampaign().status,
      () => resolve(act()),
      { once: true },
    ),
  )
  window.dispatchEvent(new Event('focus'))
  return started
}

test.for([
  ['another note', 'ambush', 'Ours'],
  ['the same note', 'campaign', 'Theirs\nOurs'],
])(
  'a note that is typed while a change to %s is read loses neither',
  async ([, subject, text], { muster }) => {
    await Stage.duel().open(muster, 'encounters')
    await editElsewhere(muster, 'Notes', (draft) => writeNote(draft, subject, 'Theirs'), 'notes')
    await whileFollowing(() => {
      const field = Object.assign(document.getElementById('note-campaign'), { value: 'Ours' })
      for (const type of ['input', 'blur']) field.dispatchEvent(new Event(type))
    })
    await muster.saved()
    await muster.restart()
    await expect(muster.field('encounter.campaign-notes')).toHaveValue(text)
  },
)

test('leaving the campaign waits until the sync has been read', async ({ muster }) => {
  await Stage.duel().open(muster, 'encounters')
  await planRaid(muster)
  const campaign = useCampaign()
  await whileFollowing(() => campaign.requireSaved())
  expect(Object.keys(campaign.records.encounter)).toEqual(['ambush', 'raid'])
})
