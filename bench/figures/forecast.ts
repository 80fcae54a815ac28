import type { System } from '@shared/rules/games'
import type { Installation } from '../installation'
import type { Fixtures, Measurement } from '../fixtures'
import { pauseLikeTypist } from '../page'
import { medians } from '../runs'
import { LAST_FIGHT, LongCampaign, USUAL_SIZE } from '../long-campaign'
import { ON_SCREEN } from '../screen'
import { launchEmpty } from './launch'

const FIGHTS = 1_000
/** The margin of error, in points, at which a chance is worth reading. */
const USEFUL_MARGIN = 10

async function planned(fixtures: Fixtures, system: System): Promise<Installation> {
  const installation = await fixtures.installation(`planned-${system}`).clear()
  await installation.store(new LongCampaign(system).plan(LAST_FIGHT, USUAL_SIZE).changes)
  return installation
}

/** Milliseconds from clicking a planned encounter, with no worker started yet, until its whole forecast is painted. */
function timeForecast(installation: Installation): Promise<number> {
  return installation.use({ screen: 'encounters' }, async ({ page }) => {
    await page.until(ON_SCREEN.encounter)
    await pauseLikeTypist()
    return page.time('click', () => page.click(ON_SCREEN.encounter), ON_SCREEN.forecast(FIGHTS))
  })
}

/** Milliseconds from an edit until a useful chance is painted: the slower of removing a foe and putting it back. */
function timeFirstChance(installation: Installation): Promise<number> {
  return installation.use({ screen: 'tracker' }, async ({ page }) => {
    async function timeEdit(key: string, control: boolean): Promise<number> {
      await page.until(ON_SCREEN.forecast(FIGHTS))
      await pauseLikeTypist()
      return page.time('keydown', () => page.press(key, { control }), ON_SCREEN.earlyChance(USEFUL_MARGIN))
    }
    await page.until(ON_SCREEN.fourthFoe)
    await page.click(ON_SCREEN.fourthFoe)
    return Math.max(await timeEdit('Delete', false), await timeEdit('z', true))
  })
}

/** The slower game's time, beside the empty app's launch. */
async function inBothGames(
  fixtures: Fixtures,
  runs: number,
  time: (installation: Installation) => Promise<number>,
): Promise<Measurement> {
  const installations = { d100: await planned(fixtures, 'd100'), wng: await planned(fixtures, 'wng') }
  const { d100, wng, empty } = await medians(runs, {
    d100: () => time(installations.d100),
    empty: async () => (await launchEmpty(fixtures)).ms,
    wng: () => time(installations.wng),
  })
  return { measured: Math.max(d100, wng), baseline: empty }
}

export function forecast(fixtures: Fixtures): Promise<Measurement> {
  return inBothGames(fixtures, 5, timeForecast)
}

export function forecastFirst(fixtures: Fixtures): Promise<Measurement> {
  return inBothGames(fixtures, 3, timeFirstChance)
}
