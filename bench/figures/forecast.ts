import type { System } from '@shared/rules/games'
import type { Installation } from '../installation'
import type { Fixtures, Measurement } from '../fixtures'
import { pauseLikeTypist } from '../page'
import { medians } from '../runs'
import { LAST_FIGHT, LongCampaign, USUAL_SIZE } from '../long-campaign'
import { ON_SCREEN } from '../screen'
import { launchEmpty } from './launch'

const FIGHTS = 1_000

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

export async function forecast(fixtures: Fixtures): Promise<Measurement> {
  const installations = { d100: await planned(fixtures, 'd100'), wng: await planned(fixtures, 'wng') }
  const { d100, wng, empty } = await medians(5, {
    d100: () => timeForecast(installations.d100),
    empty: async () => (await launchEmpty(fixtures)).ms,
    wng: () => timeForecast(installations.wng),
  })
  return { measured: Math.max(d100, wng), baseline: empty }
}
