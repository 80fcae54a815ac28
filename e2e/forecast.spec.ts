import { answer } from './support/gm'
import { expect, test } from './support/muster'
import { openSample } from './support/samples'

const numberIn = async (locator) => Number(/\d+/.exec(await locator.innerText())[0])

test('the card’s odds follow its choices, and not its dice', async ({ muster }) => {
  await openSample(muster, 'd100')
  const odds = muster.page.getByTestId('odds')
  const panel = muster.page.getByTestId('forecast')
  await expect(panel).toHaveAttribute('data-fights', '0')
  expect(muster.page.workers()).toEqual([])

  // BS 52, and +20 for a horde of 29. Any hit but a 1 on the d10 gets through, and removes 1 Magnitude.
  await muster.press('1')
  await expect(odds).toContainText('72% to hit')
  await answer(muster, { aim: 'half' })
  await expect(odds).toHaveText(/82% to hit.*about 0\.8 Magnitude/)
  await answer(muster, { 'test/1': 100 })
  await expect(muster.card).toContainText('Failed')
  await expect(odds).toHaveText(/82% to hit.*about 0\.8 Magnitude/)
  await expect(odds).toHaveAttribute('aria-busy', 'false')
})

test('a fight is forecast from where it stands, and a planned one is balanced', async ({ muster }) => {
  await openSample(muster, 'wng')
  const panel = muster.page.getByTestId('forecast')
  const wins = panel.locator('strong')
  const finished = () => expect(panel).toHaveAttribute('data-fights', '1000', { timeout: 60_000 })

  await muster.button('forecast.from-here').click()
  await finished()
  await expect(panel).toContainText(/About \d+ more rounds/)
  await expect(panel.getByRole('rowheader')).toHaveText(['Maren Holt', 'Tobias Anvil', 'Sister Yeva', 'Pike'])

  await muster.go('encounters')
  await muster.page.getByRole('button', { name: 'The lamp room' }).first().click()
  await finished()
  await expect(panel).toContainText(/±[\d.]+ points in 1,000 fights/)
  const before = await wins.innerText()
  await panel.getByText(muster.t('forecast.tactics')).click()
  await expect(panel.getByRole('listitem').filter({ hasText: 'Boarder' })).toContainText('Magnetic boots')

  await panel.getByText(muster.t('balance.title'), { exact: true }).click()
  await muster.field('balance.chance').fill('60')
  await muster.button('balance.find').click()
  await panel.getByRole('button', { name: muster.t('card.apply') }).waitFor({ timeout: 60_000 })
  const size = await numberIn(panel.getByRole('status'))
  expect(size).toBeGreaterThan(5)
  await muster.press('Enter')
  await expect(muster.row('Boarder')).toContainText(`${size} / ${size}`)
  await finished()
  expect(Math.abs((await numberIn(wins)) - 40)).toBeLessThan(8)

  await muster.press('Control+z')
  await expect(muster.row('Boarder')).toContainText('5 / 5')
  await finished()
  await expect(wins).toHaveText(before)
})

for (const [system, usual] of [
  ['d100', '35'],
  ['wng', '11'],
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
    await openSample(muster, system)
    await muster.row(system === 'd100' ? 'Wick-bearer 3' : 'Hull Breaker').click()
    await muster.button('forecast.from-here').click()
    await expectDistance(usual)
    await muster.field('forecast.range-on-cards').check()
    await expectDistance('20')
    await muster.field('forecast.range-now').fill('8')
    await muster.press('Tab')
    await expectDistance('8')
    await muster.press('Control+z')
    await expect(muster.field('forecast.range-now')).toHaveValue('20')
  })
}
