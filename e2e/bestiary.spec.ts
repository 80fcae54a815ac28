import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as gm from './support/gm'
import { BESTIARY, expect, test } from './support/muster'

const count = (muster) => muster.page.getByTestId('creature-count')

test('a pasted stat block becomes a creature, and the import can be undone', async ({ muster }) => {
  await muster.go('bestiary')
  await muster.button('import.paste').click()
  await muster
    .field('import.paste-title')
    .fill(
      [
        'Sluice Hound',
        'WS BS S T Ag Int Per WP Fel',
        '37 - 36 41 43 12 44 30 -',
        'Wounds: 14',
        'Weapons: Bite (1d10+3 R; Tearing)',
      ].join('\n'),
    )
  await muster.button('import.read').click()
  await expect(muster.page.getByRole('article', { name: 'Sluice Hound' })).toContainText('1d10+3 R')
  await muster.button('import.keep').click()
  await expect(count(muster)).toHaveText('1')

  await muster.button('pack.undo').click()
  await expect(count(muster)).toHaveText('0')
})

test('a file dropped on any screen opens its preview', async ({ muster }) => {
  const session = await muster.page.context().newCDPSession(muster.page)
  const data = { items: [], files: [BESTIARY], dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 500, data })
  await expect(muster.page.getByText(muster.t('import.preview', { n: 5 }))).toBeVisible()
})

test('the page cannot pass off a path of its own as a drop', async ({ muster }) => {
  const outcome = await muster.page.evaluate((path) => window.muster.call('import:dropped', [path]), BESTIARY)
  expect(outcome.reason.key).toBe('error.bad-request')
})

test('a pack is exported, moved to the trash and brought back', async ({ muster }) => {
  await gm.importBestiary(muster)
  await muster.field('pack.show').selectOption({ label: 'sump-road' })
  const file = join(muster.scratch, 'shared.json')
  await muster.willPick(file)
  await gm.chooseFromMenu(muster, 'pack.menu', 'pack.export')
  await expect(muster.notice).toContainText('shared.json')
  expect(JSON.parse(readFileSync(file, 'utf8')).creatures).toHaveLength(5)

  await gm.chooseFromMenu(muster, 'pack.menu', 'pack.trash')
  await expect(count(muster)).toHaveText('0')
  await muster.button('pack.undo').click()
  await expect(count(muster)).toHaveText('5')
})
