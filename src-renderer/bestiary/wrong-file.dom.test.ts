import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { stored } from '../testing/campaigns'
import * as gm from '../testing/gm'
import { expect, test } from '../testing/muster'
import { Stage } from '../testing/stage'

test('table.wrong-file: in mid-fight, the error names the formats, and nothing changes', async ({
  muster,
}) => {
  await Stage.duel().open(muster)
  await gm.dealDamage(muster, 'Valve Warden', 5)
  await muster.saved()
  const before = stored(muster)

  const path = join(muster.scratch, 'shopping.json')
  writeFileSync(path, JSON.stringify({ name: 'Saturday', items: ['tea', 'dice'] }))
  await gm.previewImport(muster, path)
  await expect(muster.notice).toContainText(/shopping\.json is not a bestiary.*Foundry VTT/)
  await expect(muster.page.getByTestId('creature-count')).toHaveText('5')

  await muster.go('tracker')
  await expect(muster.acting).toContainText(gm.KAEL)
  await expect(muster.row('Valve Warden')).toContainText('11 / 16')
  expect(stored(muster)).toEqual(before)
})
