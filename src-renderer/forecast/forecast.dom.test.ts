import { blankPower } from '@shared/rules/d100/creature'
import { answer } from '../testing/gm'
import { expect, test } from '../testing/muster'
import { Stage } from '../testing/stage'

test('the card’s odds follow its choices, and not its dice', async ({ muster }) => {
  muster.enableForecasts()
  await Stage.sample('d100').open(muster)
  const odds = muster.page.getByTestId('odds')
  const panel = muster.page.getByTestId('forecast')
  await expect(panel).toHaveAttribute('data-fights', '0')

  // BS 52, +20 for a horde of 29, and +10 for Finds the range.
  await muster.press('1')
  await answer(muster, { distance: 50 })
  await expect(odds).toContainText('82% to hit')
  // Any hit but a 1 on the d10 gets through, and removes 1 Magnitude.
  await muster.button('switch.off', { what: 'Finds the range' }).click()
  await expect(odds).toContainText('72% to hit')
  await answer(muster, { aim: 'half' })
  await expect(odds).toHaveText(/82% to hit.*about 0\.8 Magnitude/)
  await answer(muster, { 'test/1': 100 })
  await expect(muster.card).toContainText('Failed')
  await expect(odds).toHaveText(/82% to hit.*about 0\.8 Magnitude/)
  await expect(odds).toHaveAttribute('aria-busy', 'false')
})

test.for([
  ['Smite', 1],
  ['Iron Arm', 0],
  ['Force Dome', 0],
])('only a power that is used on a foe has odds: %s', async ([name, count], { muster }) => {
  await new Stage()
    .character('Wren', { psyRating: 3, weapons: [blankPower('power', name)] })
    .bestiary()
    .encounter('Ambush', ['Wren'], ['warden'])
    .start([9, 1])
    .open(muster)
  await muster.press('1')
  await expect(muster.card).toContainText(name)
  await expect(muster.page.getByTestId('odds')).toHaveCount(count)
})

for (const [system, usual] of [
  ['d100', '20'],
  ['wng', '12'],
]) {
  test(`in ${system}, cards start from the opening range once the GM asks`, async ({ muster }) => {
    async function expectDistance(metres) {
      await muster.page
        .getByRole('list', { name: muster.t('tracker.weapons') })
        .getByRole('button')
        .first()
        .click()
      await expect(muster.input('distance')).toHaveValue(metres)
      await muster.press('Escape')
    }
    await Stage.sample(system).open(muster)
    await muster.row(system === 'd100' ? 'Wick-bearer 1' : 'Hull Breaker').click()
    await muster.button('forecast.from-here').click()
    await expectDistance(usual)
    await muster.field('forecast.range-on-cards').check()
    await expectDistance(usual)
    await muster.field('forecast.range-now').fill('8')
    await muster.press('Tab')
    await expectDistance('8')
    await muster.press('Control+z')
    await expect(muster.field('forecast.range-now')).toHaveValue(usual)
  })
}

test('a named foe is marked on its row, and Balance offers it apart from its like', async ({ muster }) => {
  const stage = new Stage().character('Wren').bestiary()
  await stage.encounter('Ambush', ['Wren'], ['warden named hidden', '5 warden']).open(muster)
  const rows = muster.page.getByRole('list', { name: muster.t('tracker.order') }).getByRole('listitem')
  await expect(rows.filter({ hasText: muster.t('add.named') })).toHaveText([/ 1\s*Named\s*Hidden/])

  await muster.page.getByText(muster.t('balance.title'), { exact: true }).click()
  const foe = muster.field('balance.foe')
  await expect(foe.locator('option')).toHaveText([/\(named, hidden\) ×1$/, /warden ×5$/i])
  await expect(foe).toHaveValue('ambush-1-1')

  // The default is the most numerous foe, but a search must not move on to the boss once there are fewer.
  await muster.button('balance.find').click()
  for (const n of [6, 5, 4, 3]) {
    await muster.row(`Valve Warden ${n}`).click()
    await muster.press('Delete')
  }
  await expect(foe.locator('option')).toHaveText([/×1$/, /×1$/])
  await expect(foe).toHaveValue('ambush-1-1')
})

test('a range that is refused is not kept for the cards', async ({ muster }) => {
  await Stage.sample('d100').open(muster)
  await muster.button('forecast.from-here').click()
  await muster.field('forecast.range-on-cards').check()
  await muster.field('forecast.range-now').fill('1')
  await muster.page.keyboard.type('200')
  await muster.press('Tab')
  await expect(muster.page.getByTitle(/^Undo/)).toContainText(muster.t('forecast.range-kept', { range: 20 }))
})

test('the forecast names the abilities that it leaves out, and not those that do nothing in a fight', async ({
  muster,
}) => {
  await Stage.sample('wng').open(muster, 'encounters')
  await muster.page.getByRole('button', { name: 'The lamp room' }).first().click()
  const panel = muster.page.getByTestId('forecast')
  await panel.getByText(muster.t('forecast.tactics')).click()
  await expect(panel.getByRole('listitem').filter({ hasText: 'Maren Holt' })).toContainText('Repel boarders')
  await expect(panel).not.toContainText('Magnetic boots')
})
