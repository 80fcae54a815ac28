import { expect, type Muster } from './muster'
import { networkUseIn } from './net-log'

// The steps that both games' tours share.

export async function awaitForecast(muster: Muster) {
  await expect(muster.page.getByTestId('forecast')).toHaveAttribute('data-fights', '1000', {
    timeout: 60_000,
  })
}

export async function awaitOdds(muster: Muster) {
  await expect(muster.page.getByTestId('odds')).toHaveAttribute('aria-busy', 'false')
}

export async function awaitPreview(muster: Muster) {
  await expect(muster.page.getByText(muster.t('print.drawing'))).toBeHidden({ timeout: 30_000 })
  await expect
    .poll(() =>
      muster.page
        .locator('canvas')
        .first()
        .evaluate((page) => page.getContext('2d').getImageData(0, 0, 1, 1).data[3]),
    )
    .toBe(255)
}

export async function openPlayerView(muster: Muster) {
  const opened = muster.app.waitForEvent('window')
  await muster.button('players.title').click()
  return opened
}

/** Last of all, since only an app that quits finishes its net log. */
export async function expectNoNetwork(muster: Muster) {
  await muster.quit()
  expect(networkUseIn(muster.netLogs)).toEqual([])
}
