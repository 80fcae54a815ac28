import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { csvOf } from '@shared/bestiary/export/csv'
import { inventCreatures } from '../creatures'
import type { Lab, Reading } from '../lab'
import { hesitate } from '../page'
import { medians } from '../runs'
import { ON_SCREEN } from '../screen'

/** Milliseconds from clicking a campaign, just after launch, until its encounters are listed and Undo is shown. */
async function open(lab: Lab, changes: number): Promise<number> {
  return (await lab.veteran(changes)).use({ screen: 'campaigns', campaign: null }, async ({ page }) => {
    await page.until(ON_SCREEN.campaign)
    await hesitate()
    return page.time('click', () => page.click(ON_SCREEN.campaign), ON_SCREEN.encounter, ON_SCREEN.undo)
  })
}

export function openGrowth(lab: Lab): Promise<Reading> {
  return medians(7, { measured: () => open(lab, 50_000), baseline: () => open(lab, 5_000) })
}

/**
 * Milliseconds from dropping a spreadsheet until its preview, plus from clicking Keep until its creatures are
 * listed.
 */
async function importSheet(lab: Lab, count: number): Promise<number> {
  const file = join(lab.folder, 'invented.csv')
  await writeFile(file, csvOf(inventCreatures(count), 'en'))
  return (await lab.desk('importing').clear()).use({ screen: 'bestiary' }, async ({ page }) => {
    await page.until(ON_SCREEN.creatures(0))
    const reading = await page.time('drop', () => page.drop(file), ON_SCREEN.keepImport)
    return (
      reading + (await page.time('click', () => page.click(ON_SCREEN.keepImport), ON_SCREEN.creatures(count)))
    )
  })
}

export function importGrowth(lab: Lab): Promise<Reading> {
  return medians(3, { measured: () => importSheet(lab, 10_000), baseline: () => importSheet(lab, 1_000) })
}
