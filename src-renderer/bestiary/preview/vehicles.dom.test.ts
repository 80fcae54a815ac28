import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { actor } from '@shared/import/testing/actors'
import { D100_VEHICLES } from '@shared/import/testing/vehicles'
import * as gm from '../../testing/gm'
import { expect, test } from '../../testing/muster'

test.for([
  [[D100_VEHICLES.dbc], 'only vehicles, which a sheet cannot hold'],
  [[D100_VEHICLES.dbc, actor()], 'without the pack’s vehicle'],
])('vehicles are stored, and a CSV export says that it has none (%#)', async ([actors, said], { muster }) => {
  const file = join(muster.scratch, 'depot.json')
  writeFileSync(file, JSON.stringify(actors))
  await gm.importBestiary(muster, file, 'files')
  const listed = muster.page.getByRole('option', { name: 'Slag Hauler' })
  await expect(listed).toContainText('Vehicle')
  await listed.click()
  await expect(muster.page.getByRole('article')).toContainText(/Integrity\s*28/)
  await muster.field('pack.show').selectOption({ label: 'depot' })
  await muster.willPick(join(muster.scratch, 'depot.csv'))
  await gm.chooseFromMenu(muster, 'pack.menu', 'pack.export-sheet')
  await expect(muster.page.getByText(new RegExp(said))).toBeVisible()
})
