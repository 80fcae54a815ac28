import { execFile } from 'node:child_process'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { zipSync } from 'fflate'
import { BESTIARY, expect, ROOT, test } from './support/muster'

const run = promisify(execFile)
const BIN = join(ROOT, 'out/main/muster.js')

function exportedCampaign() {
  const folder = join(ROOT, 'e2e/fixtures/format-1/journal')
  const journals = readdirSync(folder).map((file) => [`journal/${file}`, readFileSync(join(folder, file))])
  return zipSync(Object.fromEntries(journals))
}

test('a pack or a campaign opens from the desktop, whether or not Muster is running', async ({ muster }) => {
  const at = (name) => join(muster.scratch, name)
  const launchAgain = (name) =>
    run(process.execPath, [BIN, `--user-data-dir=${muster.profile}`, name], { cwd: muster.scratch })
  writeFileSync(
    at('Sump road.muster-pack'),
    (await run(process.execPath, [BIN, 'import', BESTIARY, '--json'])).stdout,
  )
  writeFileSync(at('Последняя свеча.muster-campaign'), exportedCampaign())

  await test.step('a first launch previews a pack, and stores nothing yet', async () => {
    await muster.kill()
    muster.flags = [at('Sump road.muster-pack')]
    await muster.launch()
    await expect(muster.button('import.keep')).toBeVisible()
    expect(readdirSync(muster.home)).not.toContain('packs')
  })

  await test.step('a second launch hands over a campaign, named from its own folder', async () => {
    await launchAgain('Последняя свеча.muster-campaign')
    await expect(muster.page.getByRole('banner')).toContainText('The Last Candle (sample)')
    expect(readdirSync(join(muster.home, 'campaigns'))).toHaveLength(1)
  })

  await test.step('a campaign can be dropped on the window too', async () => {
    const session = await muster.page.context().newCDPSession(muster.page)
    const data = { items: [], files: [at('Последняя свеча.muster-campaign')], dragOperationsMask: 1 }
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await session.send('Input.dispatchDragEvent', { type, x: 300, y: 500, data })
    await expect(muster.page.getByRole('heading', { level: 1 })).not.toHaveText(muster.t('screen.bestiary'))
    await expect
      .poll(() => readdirSync(join(muster.home, 'campaigns')).filter((name) => !name.startsWith('.')))
      .toHaveLength(2)
  })

  await test.step('macOS names a file by an event, and one that is missing is reported', async () => {
    await muster.inMain(
      ({ app }, path) => app.emit('open-file', { preventDefault() {} }, path),
      at('gone.muster-campaign'),
    )
    await expect(muster.notice).toContainText(muster.t('file.missing', { file: 'gone.muster-campaign' }))
  })
})

test('Electron answers a command as Node does, with no display', async () => {
  const command = ['import', BESTIARY, '--json']
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const env = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' }
  const [inElectron, inNode] = await Promise.all([
    run(process.env.ELECTRON_EXEC_PATH, [ROOT, ...flags, ...command], { env }),
    run(process.execPath, [BIN, ...command], { env }),
  ])
  expect(JSON.parse(inElectron.stdout).creatures).toHaveLength(5)
  expect(JSON.parse(inElectron.stdout)).toEqual(JSON.parse(inNode.stdout))
})
