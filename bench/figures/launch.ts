import type { RunningApp } from '../app'
import type { Fixtures, Measurement } from '../fixtures'
import { megabytesOf } from '../memory'
import { alternate, median } from '../runs'
import { ON_SCREEN } from '../screen'

const RUNS = 9

interface LaunchCost {
  ms: number
  megabytes: number
}

function costOf({ launchedAt, pid }: RunningApp): LaunchCost {
  return {
    ms: performance.now() - launchedAt,
    megabytes: process.platform === 'linux' ? megabytesOf(pid) : NaN,
  }
}

/** Time and memory from launch until a letter typed into the empty app's box is painted. */
export function launchEmpty(fixtures: Fixtures): Promise<LaunchCost> {
  return fixtures.empty(async (app) => {
    const { page } = app
    await page.until('input')
    await page.time('keydown', () => page.press('a'), { selector: 'input', text: 'a' })
    return costOf(app)
  })
}

/** Time and memory from launch until a key has moved the fight's target and the move is painted. */
async function launchMuster(fixtures: Fixtures): Promise<LaunchCost> {
  return (await fixtures.withLongCampaign(5_000)).use({ screen: 'tracker' }, async (app) => {
    const { page } = app
    await page.until(ON_SCREEN.acting)
    const first = await page.textOf(ON_SCREEN.target)
    await page.time('keydown', () => page.press('ArrowDown'), { selector: ON_SCREEN.target, not: first })
    return costOf(app)
  })
}

async function launches(fixtures: Fixtures): Promise<Record<'muster' | 'empty', LaunchCost[]>> {
  const cases = { muster: () => launchMuster(fixtures), empty: () => launchEmpty(fixtures) }
  // A warm-up, since an app's first launch creates its profile.
  await alternate(1, cases)
  return alternate(RUNS, cases)
}

async function measurementOf(fixtures: Fixtures, of: keyof LaunchCost): Promise<Measurement> {
  const { muster, empty } = await fixtures.once(launches)
  return { measured: median(muster.map((each) => each[of])), baseline: median(empty.map((each) => each[of])) }
}

export const start = (fixtures: Fixtures): Promise<Measurement> => measurementOf(fixtures, 'ms')
export const memory = (fixtures: Fixtures): Promise<Measurement> => measurementOf(fixtures, 'megabytes')
