import { searchOver, summarise } from '@shared/bestiary/search'
import { countTo } from '@shared/lists'
import { inventCreatures } from '../creatures'
import { CREATURES } from '../installation'
import type { Fixtures, Measurement } from '../fixtures'
import { pauseLikeTypist, type Page } from '../page'
import type { DomCondition } from '../painted'
import { medians } from '../runs'
import { USUAL_SIZE } from '../long-campaign'
import { ON_SCREEN } from '../screen'

const RUNS = 5
const ATTACKS = 10
const CROWD = 200
/** A two-word name, a weapon, and a typo. */
const QUERIES = ['karmor wick', 'shotgun', 'pilgirm']

/** Types each query letter by letter into the focused box, and returns the time that each key took. */
async function type(
  page: Page,
  box: string,
  results: (typed: string) => DomCondition[] = () => [],
): Promise<number[]> {
  const times: number[] = []
  for (const query of QUERIES) {
    for (const length of countTo(query.length)) {
      const text = query.slice(0, length)
      const conditions = [{ selector: box, text }, ...results(text)]
      await pauseLikeTypist()
      times.push(await page.time('keydown', () => page.press(text.slice(-1)), ...conditions))
    }
    await page.run((box) => document.querySelector<HTMLInputElement>(box)?.select(), box)
  }
  return times
}

export function typeInEmpty(fixtures: Fixtures): Promise<number[]> {
  return fixtures.empty(({ page }) => page.until('input').then(() => type(page, 'input')))
}

/** Some rolls, such as a psyker's Phenomena, add choices below the fold. Enter shows those before it applies the card. */
async function readCard(page: Page): Promise<void> {
  await pauseLikeTypist()
  while ((await page.textOf(ON_SCREEN.unseenChoices)) !== null) {
    await page.press('Enter')
    await pauseLikeTypist()
  }
}

/** Milliseconds from Enter until the attack card has closed and the log shows the attack. */
async function attack(page: Page): Promise<number> {
  await page.time('keydown', () => page.press('1'), ON_SCREEN.card, { gone: ON_SCREEN.oddsLoading })
  await readCard(page)
  const logged = { selector: ON_SCREEN.logLine, not: await page.textOf(ON_SCREEN.logLine) }
  return page.time('keydown', () => page.press('Enter'), { gone: ON_SCREEN.card }, logged)
}

/** Times an attack by each fighter in turn. Then undoes them all, so that every run plays the same fight. */
async function fight(fixtures: Fixtures, size: number): Promise<number[]> {
  const installation = await fixtures.withLongCampaign(5_000, { size, name: 'played' })
  return installation.use({ screen: 'tracker' }, async ({ page }) => {
    await page.until(ON_SCREEN.acting, ON_SCREEN.logLine)
    const last = (await page.textOf(ON_SCREEN.logLine)) ?? ''
    const times: number[] = []
    while (times.length < ATTACKS) {
      times.push(await attack(page))
      await page.press('n')
      if ((await page.textOf(ON_SCREEN.card)) === null) continue
      await readCard(page)
      await page.press('Enter')
    }
    for (let undone = 0; undone < 2 * ATTACKS; undone++) await page.press('z', { control: true })
    await page.until({ selector: ON_SCREEN.logLine, text: last })
    return times
  })
}

function fights(fixtures: Fixtures): Promise<Record<'empty' | 'usual' | 'crowded', number>> {
  return medians(RUNS, {
    usual: () => fight(fixtures, USUAL_SIZE),
    empty: () => typeInEmpty(fixtures),
    crowded: () => fight(fixtures, CROWD),
  })
}

export async function action(fixtures: Fixtures): Promise<Measurement> {
  const { usual, empty } = await fixtures.once(fights)
  return { measured: usual, baseline: empty }
}

export async function actionGrowth(fixtures: Fixtures): Promise<Measurement> {
  const { crowded, usual } = await fixtures.once(fights)
  return { measured: crowded, baseline: usual }
}

export async function search(fixtures: Fixtures): Promise<Measurement> {
  const installation = await fixtures.withLongCampaign(5_000)
  const find = searchOver(inventCreatures(CREATURES).map((each) => summarise('', each)))
  return medians(3, {
    measured: () =>
      installation.use({ screen: 'bestiary' }, async ({ page }) => {
        await page.until(ON_SCREEN.creatures(CREATURES))
        await page.click(ON_SCREEN.search)
        return type(page, ON_SCREEN.search, (typed) => [ON_SCREEN.creatures(find(typed).length)])
      }),
    baseline: () => typeInEmpty(fixtures),
  })
}
