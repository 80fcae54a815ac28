import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { desktop } from '../testing/fakes/electron'
import { encounters, manage, onlyFolderIn, openCampaign, plan } from '../testing/campaigns'
import * as gm from '../testing/gm'
import { expect, step, test } from '../testing/muster'

test('a campaign is kept in any folder, renamed, copied, backed up, exported and trashed', async ({
  muster,
}) => {
  const { t } = muster
  const [shared, exported] = ['shared', 'road.muster-campaign'].map((name) => join(muster.scratch, name))

  await step('create it in a folder of the GM’s', async () => {
    mkdirSync(shared)
    await muster.willPick(shared)
    await muster.button('campaign.pick-place').click()
    await expect(muster.page.getByText(shared)).toBeVisible()
    await gm.createCampaign(muster, 'Road')
    await plan(muster, 'Ambush')
    await muster.go('campaigns')
    await expect(muster.row('Road')).toContainText(onlyFolderIn(shared))
  })

  await step('rename it, and show its folder', async () => {
    await manage(muster, 'Road', 'campaign.rename')
    await muster.field('campaign.new-name').fill('Sump')
    await muster.press('Enter')
    await expect(muster.page.getByRole('button', { name: 'Sump /', exact: true })).toBeVisible()
    await manage(muster, 'Sump', 'campaign.show')
    expect(desktop.shown).toBe(onlyFolderIn(shared))
  })

  await step('restore a backup, and then the present that it set aside', async () => {
    const backups = muster.page.getByRole('complementary', { name: t('backup.title') })
    async function restore(occasion, names) {
      await muster.go('campaigns')
      await manage(muster, 'Sump', 'backup.title')
      await backups
        .getByRole('listitem')
        .filter({ hasText: t(occasion) })
        .getByRole('button')
        .click()
      await expect(muster.notice).toContainText('The campaign is back as it was')
      await muster.go('encounters')
      await expect(encounters(muster)).toHaveText(names)
    }
    await manage(muster, 'Sump', 'backup.title')
    await muster.button('backup.make').click()
    await expect(backups).toContainText(t('backup-occasion.asked'))
    await plan(muster, 'Siege')
    await restore('backup-occasion.asked', ['Ambush'])
    await restore('backup-occasion.restore', ['Siege', 'Ambush'])
  })

  await step('duplicate it, export it, and trash both', async () => {
    await muster.go('campaigns')
    await manage(muster, 'Sump', 'campaign.duplicate')
    await muster.willPick(exported)
    await manage(muster, 'Sump (copy)', 'campaign.export')
    await expect(muster.notice).toContainText('Saved as road.muster-campaign')
    await manage(muster, 'Sump (copy)', 'campaign.trash')
    await manage(muster, 'Sump', 'campaign.trash')
    await expect(muster.page.getByText(t('campaign.welcome'))).toBeVisible()
    await expect(muster.page.getByTestId('save-status')).toBeHidden()
  })

  await step('import the export, whose history can be undone', async () => {
    await muster.button('campaign.import').click()
    await expect(encounters(muster)).toHaveText(['Siege', 'Ambush'])
    await muster.press('ControlOrMeta+z')
    await muster.press('ControlOrMeta+z')
    await expect(encounters(muster)).toHaveText(['Ambush'])
    await muster.go('campaigns')
    writeFileSync(exported, 'no zip')
    await muster.button('campaign.import').click()
    await expect(muster.notice).toContainText('road.muster-campaign is not a campaign')
  })

  await step('put one back from the trash', async () => {
    await muster.page.getByText(t('campaign.in-trash', { n: 2 })).click()
    await muster
      .row('Sump')
      .getByRole('button', { name: t('campaign.untrash') })
      .click()
    await expect(muster.page.getByText(t('campaign.in-trash', { n: 1 }))).toBeVisible()
    await openCampaign(muster, 'Sump')
    await expect(encounters(muster)).toHaveText(['Siege', 'Ambush'])
  })

  await step('the palette backs it up from any screen', async () => {
    await muster.press('ControlOrMeta+k')
    await muster.page.keyboard.type('back up')
    await muster.press('Enter')
    await expect(muster.notice).toHaveText(t('backup.made'))
  })

  await step('a half-typed character waits while another screen is shown', async () => {
    await muster.go('party')
    await muster.button('party.new').click()
    await muster.field('common.name').fill('Wren')
    await muster.go('encounters')
    await muster.go('party')
    await expect(muster.field('common.name')).toHaveValue('Wren')
  })

  await step('the page can name no path', async () => {
    const asked = (folder) => window.muster.call('campaigns:open', { folder })
    const reply = await muster.page.evaluate(asked, onlyFolderIn(shared))
    expect(reply.reason.key).toBe('error.bad-request')
  })
})
