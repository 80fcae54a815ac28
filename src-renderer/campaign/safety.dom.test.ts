import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { vi } from 'vitest'
import { desktop, dialog } from '../testing/fakes/electron'
import { encounters, filesIn, onlyFolderIn, openCampaign, plan } from '../testing/campaigns'
import { musterCheck } from '../testing/check'
import * as gm from '../testing/gm'
import { expect, step, test } from '../testing/muster'

test('a fork, a vanished folder, damage and a newer format each lose nothing', async ({ muster }) => {
  const { t } = muster
  const status = muster.page.getByTestId('save-status')
  const [laptop, rescue] = ['laptop', 'rescue'].map((name) => join(muster.scratch, name))
  await gm.createCampaign(muster, 'Road')
  await plan(muster, 'Ambush')
  await muster.saved()
  const desk = onlyFolderIn(join(muster.home, 'campaigns'))

  await step('two computers go on at once: the GM picks a side, and the other is kept', async () => {
    cpSync(desk, laptop, { recursive: true })
    await plan(muster, 'At the desk')
    await muster.go('campaigns')
    await muster.willPick(laptop)
    await muster.button('campaign.open-folder').click()
    await expect(encounters(muster)).toHaveText(['Ambush'])
    await plan(muster, 'On the train')
    await muster.saved()
    cpSync(join(laptop, 'journal'), join(desk, 'journal'), { recursive: true, force: false })

    await openCampaign(muster, 'Road', { hasNotText: laptop })
    await expect(muster.notice).toContainText(t('fork.title', { name: 'Road' }))
    await muster.notice.getByRole('listitem').filter({ hasText: 'At the desk' }).getByRole('button').click()
    await expect(encounters(muster)).toHaveText(['At the desk', 'Ambush'])
    await openCampaign(muster, 'Road (other side)')
    await expect(encounters(muster)).toHaveText(['On the train', 'Ambush'])
  })

  await step('a journal is late in syncing: it opens without it, and takes it in when it comes', async () => {
    const journal = filesIn(join(laptop, 'journal')).find((file) =>
      readFileSync(file).includes('On the train'),
    )
    const open = () => openCampaign(muster, 'Road', { hasText: laptop })
    await open()
    await expect(encounters(muster)).toHaveText(['On the train', 'Ambush'])
    renameSync(journal, `${journal}.late`)
    await open()
    await expect(muster.notice).toContainText(t('sync.title', { name: 'Road' }))
    await muster.button('sync.anyway').click()
    await expect(muster.notice).toContainText(t('check.title'))

    renameSync(`${journal}.late`, journal)
    await open()
    await expect(muster.notice).toBeHidden()
    await expect(encounters(muster)).toHaveText(['On the train', 'Ambush'])
    await muster.press('ControlOrMeta+z')
    await expect(encounters(muster)).toHaveText(['Ambush'])
    await openCampaign(muster, 'Road (other side)')
    await expect(encounters(muster)).toHaveText(['On the train', 'Ambush'])
  })

  await step('its folder vanishes: closing asks, and it is saved elsewhere', async () => {
    const folders = readdirSync(join(muster.home, 'campaigns'))
    const other = folders.find((name) => name.includes('other-side'))
    renameSync(join(muster.home, 'campaigns', other), join(muster.scratch, 'unplugged'))
    await plan(muster, 'Siege')
    await expect(status).toHaveText(t('save.failed'))
    const question = await new Promise((resolve) => {
      vi.spyOn(dialog, 'showMessageBox').mockImplementationOnce(async (_window, { message }) => {
        resolve(message)
        return { response: 0 }
      })
      desktop.windows[0].close()
    })
    expect(question).toBe(t('dialog.unsaved'))

    mkdirSync(rescue)
    await muster.willPick(rescue)
    await muster.button('save.elsewhere').click()
    await expect(muster.notice.last()).toHaveText(t('save.moved'))
    await plan(muster, 'Retreat')
    await plan(muster, 'Rout')
    await muster.saved()
    await muster.quit()
    expect(await musterCheck(onlyFolderIn(rescue))).toMatchObject({ status: 0, stderr: '' })
  })

  await step('a line older than the checkpoint is damaged: the window and `muster check` agree', async () => {
    const folder = onlyFolderIn(rescue)
    const journal = filesIn(join(folder, 'journal')).find((file) => readFileSync(file).includes('Retreat'))
    const damaged = readFileSync(journal, 'utf8').replace('Retreat', 'Retr3at')
    writeFileSync(journal, damaged)
    const { status, stdout } = await musterCheck(folder)
    expect([status, stdout]).toEqual([1, expect.stringContaining('line 2 cannot be read')])

    await muster.launch()
    await expect(muster.notice.locator('p')).toHaveText(stdout.trim().split('\n').slice(1))
    await muster.go('encounters')
    await expect(encounters(muster)).toHaveText(['Rout', 'Retreat', 'Siege', 'On the train', 'Ambush'])
    expect(readFileSync(onlyFolderIn(join(folder, 'damaged')), 'utf8')).toBe(damaged)
  })

  await step('a newer format is named in the list', async () => {
    rmSync(join(laptop, 'journal'), { recursive: true })
    writeFileSync(join(laptop, 'campaign.json'), '{"muster":"campaign","format":99}')
    await muster.go('campaigns')
    await expect(muster.page.getByRole('listitem').filter({ hasText: laptop })).toContainText('newer Muster')
  })
})
