import { spawn } from 'node:child_process'
import { once } from 'node:events'
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { encounters, musterCheck, onlyFolderIn, openCampaign, plan } from './support/campaigns'
import * as gm from './support/gm'
import { expect, ROOT, test } from './support/muster'
import { openSample } from './support/samples'

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile())

test('a fight outlives a second launch, a hasty close, a corrupt database and a crash', async ({
  muster,
}) => {
  await openSample(muster, 'd100')
  const who = await muster.acting.getAttribute('aria-label')

  await test.step('a second launch brings the first to the front, and ends', async () => {
    await muster.app.evaluate(({ app, BrowserWindow }) => {
      BrowserWindow.getAllWindows()[0].focus = () => (app.wasFocused = true)
    })
    const [program, ...args] = await muster.app.evaluate(() => [process.execPath, ...process.argv.slice(1)])
    const flags = args.filter((flag) => /^--(user-data-dir|no-sandbox|disable-gpu)/.test(flag))
    const second = spawn(program, [ROOT, ...flags], { env: { ...process.env, MUSTER_HOME: muster.home } })
    expect(await once(second, 'exit')).toEqual([0, null])
    await expect.poll(() => muster.app.evaluate(({ app }) => app.wasFocused)).toBe(true)
  })

  await test.step('closing waits for what the window has not yet sent', async () => {
    await gm.dealDamage(muster, who, 1)
    await muster.page.evaluate(() => {
      const campaign = document.body.__vue_app__.config.globalProperties.$pinia._s.get('campaign')
      const draft = () => {
        campaign.drafts.delete(draft)
        campaign.edit('Last words', (records) => (records.settings.campaign.name = 'Last words'))
      }
      campaign.drafts.add(draft)
    })
    await expect(muster.page.getByTestId('save-status')).toHaveText(muster.t('save.saving'))
  })
  const [hurt] = /\d+ \/ \d+/.exec(await muster.acting.textContent())
  await muster.quit()
  expect(readdirSync(onlyFolderIn(join(muster.home, 'backups')))).not.toEqual([])

  await test.step('with the database corrupt, the log and undo come back from the files', async () => {
    const files = filesIn(join(muster.profile, 'IndexedDB'))
    expect(files).not.toEqual([])
    for (const file of files) writeFileSync(file, Buffer.alloc(statSync(file).size, 'corrupt'))
    await muster.launch()
    await expect(muster.page.getByRole('button', { name: 'Last words /' })).toBeVisible()
    await expect(muster.acting).toContainText(hurt)
    await muster.press('Control+z')
    await expect(muster.acting).not.toContainText(hurt)
    await muster.press('Control+y')
    await expect(muster.acting).toContainText(hurt)
    await muster.saved()
  })

  await test.step('a crashed window comes back to the same turn', async () => {
    // Playwright cannot drive a page that has crashed, so main looks at it.
    await muster.app.evaluate(async ({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]
      const loaded = new Promise((resolve) => webContents.once('did-finish-load', resolve))
      process.kill(webContents.getOSProcessId(), 'SIGKILL')
      await loaded
    })
    const acting = ({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(
        `document.querySelector('li[aria-current=true]')?.textContent`,
      )
    await expect.poll(() => muster.app.evaluate(acting)).toMatch(new RegExp(`${who}.*${hurt}`))
  })
})

test('a fork, a vanished folder, damage and a newer format each lose nothing', async ({ muster }) => {
  const { t } = muster
  const status = muster.page.getByTestId('save-status')
  const [laptop, rescue] = ['laptop', 'rescue'].map((name) => join(muster.scratch, name))
  await gm.createCampaign(muster, 'Road')
  await plan(muster, 'Ambush')
  await muster.saved()
  const desk = onlyFolderIn(join(muster.home, 'campaigns'))

  await test.step('two computers go on at once: the GM picks a side, and the other is kept', async () => {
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

  await test.step('a journal is late in syncing: it opens without it, and takes it in when it comes', async () => {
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
    await muster.press('Control+z')
    await expect(encounters(muster)).toHaveText(['Ambush'])
    await openCampaign(muster, 'Road (other side)')
    await expect(encounters(muster)).toHaveText(['On the train', 'Ambush'])
  })

  await test.step('its folder vanishes: closing asks, and it is saved elsewhere', async () => {
    const folders = readdirSync(join(muster.home, 'campaigns'))
    const other = folders.find((name) => name.includes('other-side'))
    renameSync(join(muster.home, 'campaigns', other), join(muster.scratch, 'unplugged'))
    await plan(muster, 'Siege')
    await expect(status).toHaveText(t('save.failed'))
    const question = await muster.app.evaluate(
      ({ BrowserWindow, dialog }) =>
        new Promise((resolve) => {
          dialog.showMessageBox = async (_window, { message }) => (resolve(message), { response: 0 })
          BrowserWindow.getAllWindows()[0].close()
        }),
    )
    expect(question).toBe(t('dialog.unsaved'))

    mkdirSync(rescue)
    await muster.willPick(rescue)
    await muster.button('save.elsewhere').click()
    await expect(muster.notice.last()).toHaveText(t('save.moved'))
    await plan(muster, 'Retreat')
    await plan(muster, 'Rout')
    await muster.saved()
    await muster.quit()
    expect(musterCheck(onlyFolderIn(rescue))).toMatchObject({ status: 0, stderr: '' })
  })

  await test.step('a line older than the checkpoint is damaged: the window and `muster check` agree', async () => {
    const folder = onlyFolderIn(rescue)
    const journal = filesIn(join(folder, 'journal')).find((file) => readFileSync(file).includes('Retreat'))
    const damaged = readFileSync(journal, 'utf8').replace('Retreat', 'Retr3at')
    writeFileSync(journal, damaged)
    const { status, stdout } = musterCheck(folder)
    expect([status, stdout]).toEqual([1, expect.stringContaining('line 2 cannot be read')])

    await muster.launch()
    await expect(muster.notice.locator('p')).toHaveText(stdout.trim().split('\n').slice(1))
    await muster.go('encounters')
    await expect(encounters(muster)).toHaveText(['Rout', 'Retreat', 'Siege', 'On the train', 'Ambush'])
    expect(readFileSync(onlyFolderIn(join(folder, 'damaged')), 'utf8')).toBe(damaged)
  })

  await test.step('a newer format is named in the list', async () => {
    rmSync(join(laptop, 'journal'), { recursive: true })
    writeFileSync(join(laptop, 'campaign.json'), '{"muster":"campaign","format":99}')
    await muster.go('campaigns')
    await expect(muster.page.getByRole('listitem').filter({ hasText: laptop })).toContainText('newer Muster')
  })
})
