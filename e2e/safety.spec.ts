import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { filesIn, onlyFolderIn } from '../src-renderer/testing/campaigns'
import * as gm from '../src-renderer/testing/gm'
import { expect, ROOT, test } from './support/muster'

test('a fight outlives a second launch, a hasty close, a corrupt database and a crash', async ({
  muster,
}) => {
  await gm.openSample(muster, 'd100')
  const who = await muster.acting.getAttribute('aria-label')

  await test.step('a second launch brings the first to the front, and ends', async () => {
    await muster.inMain(({ app, BrowserWindow }) => {
      BrowserWindow.getAllWindows()[0].focus = () => (app.wasFocused = true)
    })
    const [program, ...args] = await muster.inMain(() => [process.execPath, ...process.argv.slice(1)])
    const flags = args.filter((flag) => /^--(user-data-dir|no-sandbox|disable-gpu)/.test(flag))
    const second = spawn(program, [ROOT, ...flags], { env: { ...process.env, MUSTER_HOME: muster.home } })
    expect(await once(second, 'exit')).toEqual([0, null])
    await expect.poll(() => muster.inMain(({ app }) => app.wasFocused)).toBe(true)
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
    await muster.press('ControlOrMeta+z')
    await expect(muster.acting).not.toContainText(hurt)
    await muster.press('ControlOrMeta+y')
    await expect(muster.acting).toContainText(hurt)
    await muster.saved()
  })

  await test.step('a crashed window comes back to the same turn', async () => {
    // Playwright cannot drive a page that has crashed, so main looks at it.
    await muster.inMain(async ({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]
      const loaded = new Promise((resolve) => webContents.once('did-finish-load', resolve))
      process.kill(webContents.getOSProcessId(), 'SIGKILL')
      await loaded
    })
    const acting = ({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(
        `document.querySelector('li[aria-current=true]')?.textContent`,
      )
    await expect.poll(() => muster.inMain(acting)).toMatch(new RegExp(`${who}.*${hurt}`))
  })
})
