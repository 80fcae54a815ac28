import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { musterCheck } from './support/campaigns'
import { expect, ROOT, test } from './support/muster'

const FIXTURE = join(ROOT, 'e2e/fixtures/format-1')

// It was left in round 2 of a fight, after 2 damage to Ilsa Dray, and 3 more that were undone.
test('a campaign in format 1 opens where it was left, with its undo and redo', async ({ muster }) => {
  expect(musterCheck(FIXTURE)).toMatchObject({ status: 0, stdout: expect.stringContaining('44 changes') })
  const copy = join(muster.scratch, 'format-1')
  cpSync(FIXTURE, copy, { recursive: true })
  await muster.willPick(copy)
  await muster.button('campaign.open-folder').click()
  await muster.row('Ambush at the tram depot').getByRole('button').first().click()

  await expect(muster.acting).toContainText(/Ilsa Dray.*10 \/ 15/)
  await muster.press('Control+y')
  await expect(muster.acting).toContainText('7 / 15')
  await muster.press('Control+z')
  await muster.press('Control+z')
  await expect(muster.acting).toContainText('12 / 15')
  await muster.saved()
  await expect(muster.notice).toBeHidden()
})
