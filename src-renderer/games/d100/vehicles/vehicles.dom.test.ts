import { blankVehicle } from '@shared/rules/d100/creature'
import { translate } from '@shared/locales/translate'
import { tankFight } from '@shared/rules/d100/testing/vehicles'
import { useCampaign } from '../../../core/campaign/campaign'
import { expect, test } from '../../../testing/muster'
import { Stage } from '../../../testing/stage'
import { vehicleTablesFor } from '../print/vehicles'

test('vehicle.profile is set in the editor, and shown in the stat block', async ({ muster }) => {
  const { vehicle } = blankVehicle('hauler', 'Hauler')
  await new Stage().character('Hauler', { vehicle, weapons: [{ name: 'Cannon' }] }).open(muster)
  await muster.button('party.edit').click()
  await muster.field('facing.rear').fill('14')
  await muster.page.getByLabel('Post 1').fill('Gunner')
  await muster.field('d100-vehicle.mount').selectOption('turret')
  await muster.field('d100-vehicle.fired-by').selectOption('1')
  await muster.field('stat.traits').fill('reinforced hull, Amphibious (rivers, lakes)')
  await muster.press('Enter')
  await muster.field('stat.integrity').fill('30')
  await muster.press('Enter')

  expect(useCampaign().records.statBlock.hauler).toMatchObject({
    wounds: 30,
    vehicle: {
      armour: { rear: 14 },
      posts: ['Gunner'],
      traits: [{ id: 'reinforced' }, { name: 'Amphibious (rivers, lakes)' }],
    },
    weapons: [{ mount: 'turret', post: 1 }],
  })
  for (const text of ['Turret, Gunner', 'Driver, Gunner', 'Reinforced, Amphibious (rivers, lakes)'])
    await expect(muster.page.locator('.block')).toContainText(text)
})

test('a sheet has the vehicle criticals of its family, and only with a vehicle', () => {
  const tablesOf = (family, name) => vehicleTablesFor([tankFight(family).fighter(name)])
  expect(tablesOf('first', 'foe')).toEqual([])
  expect(tablesOf('first', 'tank').map(({ rows }) => rows.length)).toEqual([8])
  const second = tablesOf('second', 'tank')
  expect(second.map(({ rows }) => rows.length)).toEqual([10, 10, 10, 10])
  expect(translate('en', second[0].rows[0].effects[0])).toBe(
    'those not strapped in (T test at +10 (fail: Stunned for 1 round))',
  )
})
