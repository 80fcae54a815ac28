import type { App } from '../app'
import type { Lab, Reading } from '../lab'
import { megabytesOf } from '../memory'
import { alternate, median } from '../runs'
import { ON_SCREEN } from '../screen'

const RUNS = 9

interface Launched {
  ms: number
  megabytes: number
}

function launched({ launchedAt, pid }: App): Launched {
  return {
    ms: performance.now() - launchedAt,
    megabytes: process.platform === 'linux' ? megabytesOf(pid) : NaN,
  }
}

/** Time and memory from launch until a letter typed into the empty app's box is painted. */
export function launchEmpty(lab: Lab): Promise<Launched> {
  return lab.empty(async (app) => {
    const { page } = app
    await page.until('input')
    await page.time('keydown', () => page.press('a'), { selector: 'input', text: 'a' })
    return launched(app)
  })
}

/** Time and memory from launch until a key has moved the fight's target and the move is painted. */
async function launchMuster(lab: Lab): Promise<Launched> {
  return (await lab.veteran(5_000)).use({ screen: 'tracker' }, async (app) => {
    const { page } = app
    await page.until(ON_SCREEN.acting)
    const first = await page.textOf(ON_SCREEN.target)
    await page.time('keydown', () => page.press('ArrowDown'), { selector: ON_SCREEN.target, not: first })
    return launched(app)
  })
}

async function launches(lab: Lab): Promise<Record<'muster' | 'empty', Launched[]>> {
  const contenders = { muster: () => launchMuster(lab), empty: () => launchEmpty(lab) }
  // A warm-up, since an app's first launch creates its profile.
  await alternate(1, contenders)
  return alternate(RUNS, contenders)
}

async function reading(lab: Lab, of: keyof Launched): Promise<Reading> {
  const { muster, empty } = await lab.once(launches)
  return { measured: median(muster.map((each) => each[of])), baseline: median(empty.map((each) => each[of])) }
}

export const start = (lab: Lab): Promise<Reading> => reading(lab, 'ms')
export const memory = (lab: Lab): Promise<Reading> => reading(lab, 'megabytes')
