import { blankCreature, blankVehicle } from '@shared/rules/d100/creature'
import * as gm from '../testing/gm'
import { expect, step, test } from '../testing/muster'
import { Stage } from '../testing/stage'

const blank = blankVehicle('hauler', 'Hauler')
const HAULER = {
  ...blank,
  vehicle: { ...blank.vehicle, passengers: 4, posts: ['Gunner'], traits: [{ id: 'enclosed' }] },
}

const convoy = () =>
  new Stage()
    .character(gm.KAEL, { weapons: [Stage.BOLT_RIFLE] })
    .encounter('Convoy', [gm.KAEL])
    .add('guard', blankCreature('guard', 'Guard'), { count: 2 })
    .add('scout', blankCreature('scout', 'Scout'))
    .add('hauler', HAULER)

const names = (muster) =>
  muster.page
    .getByRole('list', { name: muster.t('tracker.order') })
    .getByRole('listitem')
    .evaluateAll((rows) => rows.map((row) => row.getAttribute('aria-label')))

test('marked rows are put aboard, and are listed under the vehicle with their seats', async ({ muster }) => {
  await convoy().open(muster)
  await expect(muster.row('Hauler')).toContainText('No driver')
  await muster.row('Guard 1').click()
  await muster.press('Shift+ArrowDown')
  await muster.press('q')
  await gm.apply(muster)
  expect(await names(muster)).toEqual([gm.KAEL, 'Scout', 'Hauler', 'Guard 1', 'Guard 2'])
  await expect(muster.row('Guard 1')).toContainText('Driver')
  await expect(muster.row('Guard 2')).toContainText('Gunner')
  await expect(muster.row('Hauler')).not.toContainText('No driver')

  await step('the vehicle’s row lets them all out', async () => {
    await muster.row('Hauler').click()
    await muster.press('Shift+q')
    expect(await names(muster)).toEqual([gm.KAEL, 'Guard 1', 'Guard 2', 'Scout', 'Hauler'])
  })
})

test('the target is the vehicle, the arrows pass those shut inside, and the next to act is marked', async ({
  muster,
}) => {
  await convoy()
    .play({ type: 'get-in', who: ['guard-1', 'guard-2'] })
    .start([9, 5, 1])
    .open(muster)
  const target = muster.region('tracker.target').getByRole('heading', { level: 2 })
  await expect(target).toHaveText('Hauler')
  await expect(muster.row('Guard 1')).toContainText('Next')
  await muster.press('ArrowDown')
  await expect(target).toHaveText('Scout')
})
