import { translate } from '@shared/locales/translate'
import { expect, test } from '../../../testing/muster'
import { useCampaign } from '../../../core/campaign/campaign'
import * as gm from '../../../testing/gm'
import { Stage } from '../../../testing/stage'
import { tablesFor } from '../print/tables'

test('vehicle.wng-profile: a vehicle is written in its own form', async ({ muster }) => {
  await new Stage('wng').character('Wren').open(muster)
  await muster.button('party.from-bestiary').click()
  await muster.button('vehicle.new').click()
  await muster.field('common.name').fill('Mule')
  await muster.field('wng-vehicle.manoeuvrability').fill('4')
  await muster.field('wng-vehicle.traits').fill('Sealed, Turbo Boost (3), Spiky')
  await muster.press('Enter')
  await muster.button('editor.add-weapon').click()
  await muster.page.getByLabel(muster.t('column.weapon'), { exact: true }).last().fill('Cannon')
  await muster.field('wng-vehicle.twin').check()
  await muster.button('party.save').click()
  await muster.row('Mule').waitFor()

  expect(Object.values(useCampaign().records.statBlock).find(({ vehicle }) => vehicle)).toMatchObject({
    vehicle: {
      manoeuvrability: 4,
      traits: [{ id: 'sealed' }, { id: 'turbo-boost', rating: 3 }, { name: 'Spiky' }],
    },
    weapons: [{ name: 'Cannon', twin: true }],
  })
})

test('vehicle.wng-roles: the pilot drives, and the first key fires the vehicle’s gun', async ({ muster }) => {
  const stage = new Stage('wng').character('Wren').encounter('Road', ['Wren'])
  await stage
    .add('truck', stage.starter('salvage-truck'))
    .add('foe', stage.starter('boarder'))
    .play({ type: 'get-in', who: stage.fighters[0].id })
    .start()
    .open(muster)
  await muster.button('wng.manoeuvre.drive').click()
  await gm.apply(muster)
  await expect(muster.row('Salvage truck')).toContainText('In motion')
  await muster.press('1')
  await expect(muster.card).toContainText('Machine gun')
  await expect(muster.card).toContainText('In motion +1')
})

test('vehicle.wng-damage: the tables sheet has both tables, but only for a fight with a vehicle', () => {
  const stage = new Stage('wng').encounter('Road')
  expect(tablesFor(stage.add('foe', stage.starter('wreck-picker')).fighters)).toEqual([])
  const [damage, complications] = tablesFor(stage.add('truck', stage.starter('salvage-truck')).fighters)
  const read = ({ roll, name, effects }) => [roll, name, ...effects].map((text) => translate('en', text))
  expect([damage.rows.length, complications.rows.length]).toEqual([12, 6])
  expect(read(damage.rows[2])).toEqual([
    '23–24',
    'Running gear hit†',
    'Speed, Manoeuvrability halved',
    '+2 DN to Pilot tests',
    'the second time: Speed 0',
  ])
})
