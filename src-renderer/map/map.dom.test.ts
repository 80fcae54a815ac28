import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { blankVehicle } from '@shared/rules/d100/creature'
import * as gm from '../testing/gm'
import { expect, test } from '../testing/muster'
import { onPaper } from '../testing/paper'
import { Stage } from '../testing/stage'

test('map.start: a turn on a blank grid by keys alone, undone after a restart; a bad file changes nothing', async ({
  muster,
}) => {
  const press = async (...keys) => {
    for (const key of keys) await muster.press(key)
  }
  const map = muster.region('map.title')
  const kaelIn = (column) => map.getByRole('img', { name: new RegExp(`${gm.KAEL}.*column ${column},`) })
  await Stage.duel().open(muster)
  await press('Shift+g')
  await expect(map.getByRole('status')).toContainText('11 m')

  await press('Shift+m', 'ArrowRight', 'ArrowRight')
  await expect(map.getByRole('status')).toContainText('2 m · Half move, 3 m')
  await press('Enter')
  await expect(kaelIn(7)).toBeVisible()

  await press('Shift+d', 'ArrowRight', 'Enter', 'ArrowDown', 'Enter', 'Escape')
  await expect(map.getByRole('status')).toContainText('9 m · out of sight')
  await map.getByRole('switch').click()
  await expect(map.getByRole('status')).not.toContainText('out of sight')

  const notes = join(muster.home, 'notes.png')
  writeFileSync(notes, 'Dear diary')
  await muster.willPick(notes)
  await muster.button('map.title').click()
  await muster.page.getByRole('menuitem', { name: /Open a picture/ }).click()
  await expect(muster.page.getByText(/notes.png is not a map/)).toBeVisible()

  await muster.restart()
  await press('ControlOrMeta+z', 'ControlOrMeta+z', 'ControlOrMeta+z')
  await expect(kaelIn(5)).toBeVisible()
})

test('map.area: the keys aim a grenade at a cell, and turn a vehicle', async ({ muster }) => {
  const grenade = { name: 'Frag', class: 'thrown', range: 20, qualities: [{ id: 'blast', rating: 3 }] }
  await new Stage()
    .character(gm.KAEL, { weapons: [grenade] })
    .encounter('Ambush', [gm.KAEL])
    .start()
    .add('truck', { ...blankVehicle('truck', 'Truck'), size: 0 })
    .play({ type: 'start-map', id: 'map', grid: { columns: 20, rows: 15, metres: 1 }, sketches: [] })
    .open(muster)
  const truck = (facing) =>
    muster.region('map.title').getByRole('img', { name: new RegExp(`facing ${facing};`) })
  await expect(truck('left')).toBeVisible()
  await muster.press('Shift+r')
  await expect(truck('up and left')).toBeVisible()

  await muster.press('1')
  await expect(muster.input('distance')).toHaveValue('11')
  await muster.press('ControlOrMeta+ArrowLeft')
  await expect(muster.input('aimed-cell')).toHaveValue('15, 8')
  await expect(muster.input('distance')).toHaveValue('10')
})

test('map.sheet: the encounter sheet can hold the map, with its scale and numbered figures', () => {
  const stage = Stage.duel().play({
    type: 'start-map',
    id: 'map',
    grid: { columns: 9, rows: 9, metres: 1.5 },
    sketches: [],
  })
  expect(onPaper(stage.sheet({ map: false }))).toHaveLength(1)
  expect(onPaper(stage.sheet({ map: true }))[1]).toMatch(`One cell is 1.5 m`)
  expect(onPaper(stage.sheet({ map: true }))[1]).toMatch(`1 ${gm.KAEL}`)
  expect(onPaper(stage.sheet({ map: true }), '.figure')).toEqual(['1', '2'])
})
