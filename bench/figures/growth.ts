import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { csvOf } from '@shared/bestiary/export/csv'
import { inventCreatures } from '../creatures'
import type { Fixtures, Measurement } from '../fixtures'
import { pauseLikeTypist } from '../page'
import { medians } from '../runs'
import { ON_SCREEN } from '../screen'

/** Milliseconds from clicking a campaign, just after launch, until its encounters are listed and Undo is shown. */
async function open(fixtures: Fixtures, changes: number): Promise<number> {
  return (await fixtures.withLongCampaign(changes)).use(
    { screen: 'campaigns', campaign: null },
    async ({ page }) => {
      await page.until(ON_SCREEN.campaign)
      await pauseLikeTypist()
      return page.time('click', () => page.click(ON_SCREEN.campaign), ON_SCREEN.encounter, ON_SCREEN.undo)
    },
  )
}

export function openGrowth(fixtures: Fixtures): Promise<Measurement> {
  return medians(7, { measured: () => open(fixtures, 50_000), baseline: () => open(fixtures, 5_000) })
}

/**
 * Milliseconds from dropping a spreadsheet until its preview, plus from clicking Keep until its creatures are
 * listed.
 */
async function importSheet(fixtures: Fixtures, count: number): Promise<number> {
  const file = join(fixtures.folder, 'invented.csv')
  await writeFile(file, csvOf(inventCreatures(count), 'en'))
  return (await fixtures.installation('importing').clear()).use({ screen: 'bestiary' }, async ({ page }) => {
    await page.until(ON_SCREEN.creatures(0))
    const previewMs = await page.time('drop', () => page.drop(file), ON_SCREEN.keepImport)
    return (
      previewMs +
      (await page.time('click', () => page.click(ON_SCREEN.keepImport), ON_SCREEN.creatures(count)))
    )
  })
}

export function importGrowth(fixtures: Fixtures): Promise<Measurement> {
  return medians(3, {
    measured: () => importSheet(fixtures, 10_000),
    baseline: () => importSheet(fixtures, 1_000),
  })
}
