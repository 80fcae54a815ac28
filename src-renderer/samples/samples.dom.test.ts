import * as gm from '../testing/gm'
import { expect, step, test } from '../testing/muster'

test('on first launch, one click and two keys resolve an attack, in either game and language', async ({
  muster,
}) => {
  const latest = () => muster.region('log.title').getByRole('listitem').first()
  async function attackAndUndo(attack) {
    await expect(latest()).not.toContainText(attack)
    await muster.press('1')
    await muster.card.waitFor()
    await muster.press('Enter')
    await expect(latest()).toContainText(attack)
    await muster.press('ControlOrMeta+z')
    await expect(latest()).not.toContainText(attack)
  }

  await gm.openSample(muster, 'd100')
  await expect(muster.acting).toContainText('Ilsa Dray')
  await attackAndUndo('Ilsa Dray: Assault rifle → Midnight Procession')
  // What was played before the pause is history like any other.
  await muster.press('ControlOrMeta+z')
  await expect(muster.acting).not.toContainText('Ilsa Dray')

  await muster.go('campaigns')
  await muster.button('language.ru').click()
  muster.language = 'ru'
  await gm.openSample(muster, 'wng')
  await expect(muster.acting).toContainText('Марен Холт')
  await attackAndUndo('Марен Холт: Автомат → Обломщик')

  await step('one more click fills the bestiary, and the typed line is kept', async () => {
    await muster.press('/')
    await muster.field('bestiary.search').fill('3 абордажника')
    await muster.button('add.starter').click()
    await expect(muster.page.getByRole('option', { name: 'Абордажник' })).toBeVisible()
    await muster.press('Enter')
    await expect(muster.row('Абордажник 5')).toBeVisible()
  })
})
