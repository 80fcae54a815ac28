import { join } from 'node:path'
import * as gm from '../src-renderer/testing/gm'
import { expect, test } from './support/muster'
import { Stage } from './support/stage'
import { awaitOdds } from './support/tour'

// The manual's pictures. Only `npm run screenshots` runs these.

/** `corners` are cells, as in `'9,4 9,1'`. */
function sketch(kind, corners, more = {}) {
  const points = corners.split(' ').map((corner) => corner.split(',').map(Number))
  return { kind, points: points.map(([x, y]) => ({ x, y })), ...more }
}

const DEPOT = [
  sketch('wall', '9,4 9,1 21,1 21,14 9,14 9,11'),
  sketch('cover', '7,3 7,5', { value: 8 }),
  sketch('cover', '11,10 13,10', { value: 8 }),
  sketch('zone', '10,11 14,13', { zone: 'fire' }),
]

/** The d100 sample on a map, with a vehicle. */
function depot(language) {
  const stage = Stage.sample('d100', language)
  return stage
    .add('cart', stage.starter('candle-cart'))
    .play({ type: 'get-in', who: [stage.fighters.at(-2).id], vehicle: 'cart-1' })
    .play({ type: 'start-map', id: 'depot', grid: { columns: 22, rows: 15, metres: 1 }, sketches: DEPOT })
}

async function shoot(muster, system) {
  await awaitOdds(muster)
  await muster.page.screenshot({
    path: join(process.env.MUSTER_SCREENSHOTS, `${system}-${muster.language}.png`),
  })
}

for (const language of ['en', 'ru']) {
  test.describe(language, () => {
    test.use({ language, forecasts: true })

    test('a psyker’s power in d100', async ({ muster }) => {
      const stage = depot(language)
      await stage.open(muster)
      await muster.row(stage.starter('flame-reader').name).click()
      for (const key of ['o', '1']) await muster.press(key)
      await muster.page.keyboard.type('22')
      await muster.page.locator('[data-die="100"]').nth(1).fill('12')
      await shoot(muster, 'd100')
    })

    test('an attack in Wrath & Glory', async ({ muster }) => {
      await gm.openSample(muster, 'wng')
      await expect(muster.region('log.title').getByRole('listitem').first()).toBeVisible()
      await muster.press('1')
      await gm.answer(muster, { 'wrath/1': 5, 'pool/1': 6, 'pool/2': 4, 'pool/3': 2 })
      await shoot(muster, 'wng')
    })
  })
}
