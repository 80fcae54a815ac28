import type { System } from '@shared/rules/games'
import type { Desk } from '../desk'
import type { Lab, Reading } from '../lab'
import { hesitate } from '../page'
import { medians } from '../runs'
import { LAST_FIGHT, Saga, USUAL_SIZE } from '../saga'
import { ON_SCREEN } from '../screen'
import { launchEmpty } from './launch'

const FIGHTS = 1_000

async function planned(lab: Lab, system: System): Promise<Desk> {
  const desk = await lab.desk(`planned-${system}`).clear()
  await desk.store(new Saga(system).plan(LAST_FIGHT, USUAL_SIZE).changes)
  return desk
}

/** Milliseconds from clicking a planned encounter, with no worker started yet, until its whole forecast is painted. */
function foresee(desk: Desk): Promise<number> {
  return desk.use({ screen: 'encounters' }, async ({ page }) => {
    await page.until(ON_SCREEN.encounter)
    await hesitate()
    return page.time('click', () => page.click(ON_SCREEN.encounter), ON_SCREEN.forecast(FIGHTS))
  })
}

export async function forecast(lab: Lab): Promise<Reading> {
  const desks = { d100: await planned(lab, 'd100'), wng: await planned(lab, 'wng') }
  const { d100, wng, empty } = await medians(5, {
    d100: () => foresee(desks.d100),
    empty: async () => (await launchEmpty(lab)).ms,
    wng: () => foresee(desks.wng),
  })
  return { measured: Math.max(d100, wng), baseline: empty }
}
