import { expect, test } from './support/muster'
import { openSample } from '../src-renderer/testing/gm'

const numberIn = async (locator) => Number(/\d+/.exec(await locator.innerText())[0])

test('a fight is forecast from where it stands, and a planned one is balanced', async ({ muster }) => {
  // It plays some 6,000 fights, on cores that another test shares.
  test.slow()
  await openSample(muster, 'wng')
  const panel = muster.page.getByTestId('forecast')
  const wins = panel.locator('strong')
  const finished = () => expect(panel).toHaveAttribute('data-fights', '1000', { timeout: 60_000 })

  await expect(panel).toHaveAttribute('data-fights', '0')
  expect(muster.page.workers()).toEqual([])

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
  await expect(panel.getByRole('listitem').filter({ hasText: 'Maren Holt' })).toContainText('Repel boarders')
  await expect(panel).not.toContainText('Magnetic boots')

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

  await muster.press('ControlOrMeta+z')
  await expect(muster.row('Boarder')).toContainText('5 / 5')
  await finished()
  await expect(wins).toHaveText(before)
})
