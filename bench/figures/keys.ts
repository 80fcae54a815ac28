import { searchOver, summarise } from '@shared/bestiary/search'
import { countTo } from '@shared/lists'
import { inventCreatures } from '../creatures'
import { CREATURES } from '../desk'
import type { Lab, Reading } from '../lab'
import { hesitate, type Page } from '../page'
import type { Sight } from '../painted'
import { medians } from '../runs'
import { USUAL_SIZE } from '../saga'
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
  results: (typed: string) => Sight[] = () => [],
): Promise<number[]> {
  const times: number[] = []
  for (const query of QUERIES) {
    for (const length of countTo(query.length)) {
      const text = query.slice(0, length)
      const sights = [{ selector: box, text }, ...results(text)]
      await hesitate()
      times.push(await page.time('keydown', () => page.press(text.slice(-1)), ...sights))
    }
    await page.run((box) => document.querySelector<HTMLInputElement>(box)?.select(), box)
  }
  return times
}

function typeInEmpty(lab: Lab): Promise<number[]> {
  return lab.empty(({ page }) => page.until('input').then(() => type(page, 'input')))
}

/** Milliseconds from Enter until the attack card has closed and the log shows the attack. */
async function attack(page: Page): Promise<number> {
  await page.time('keydown', () => page.press('1'), ON_SCREEN.card, { gone: ON_SCREEN.oddsAwaited })
  await hesitate()
  const logged = { selector: ON_SCREEN.logLine, not: await page.textOf(ON_SCREEN.logLine) }
  return page.time('keydown', () => page.press('Enter'), { gone: ON_SCREEN.card }, logged)
}

/** Times an attack by each fighter in turn. Then undoes them all, so that every run plays the same fight. */
async function fight(lab: Lab, size: number): Promise<number[]> {
  const desk = await lab.veteran(5_000, { size, name: 'played' })
  return desk.use({ screen: 'tracker' }, async ({ page }) => {
    await page.until(ON_SCREEN.acting, ON_SCREEN.logLine)
    const last = (await page.textOf(ON_SCREEN.logLine)) ?? ''
    const times: number[] = []
    while (times.length < ATTACKS) {
      times.push(await attack(page))
      await page.press('n')
      if ((await page.textOf(ON_SCREEN.card)) !== null) await page.press('Enter')
    }
    for (let undone = 0; undone < 2 * ATTACKS; undone++) await page.press('z', { control: true })
    await page.until({ selector: ON_SCREEN.logLine, text: last })
    return times
  })
}

function fights(lab: Lab): Promise<Record<'empty' | 'usual' | 'crowded', number>> {
  return medians(RUNS, {
    usual: () => fight(lab, USUAL_SIZE),
    empty: () => typeInEmpty(lab),
    crowded: () => fight(lab, CROWD),
  })
}

export async function action(lab: Lab): Promise<Reading> {
  const { usual, empty } = await lab.once(fights)
  return { measured: usual, baseline: empty }
}

export async function actionGrowth(lab: Lab): Promise<Reading> {
  const { crowded, usual } = await lab.once(fights)
  return { measured: crowded, baseline: usual }
}

export async function search(lab: Lab): Promise<Reading> {
  const desk = await lab.veteran(5_000)
  const find = searchOver(inventCreatures(CREATURES).map((each) => summarise('', each)))
  return medians(3, {
    measured: () =>
      desk.use({ screen: 'bestiary' }, async ({ page }) => {
        await page.until(ON_SCREEN.creatures(CREATURES))
        await page.click(ON_SCREEN.search)
        return type(page, ON_SCREEN.search, (typed) => [ON_SCREEN.creatures(find(typed).length)])
      }),
    baseline: () => typeInEmpty(lab),
  })
}
