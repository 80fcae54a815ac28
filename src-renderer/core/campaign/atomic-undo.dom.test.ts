import * as gm from '../../testing/gm'
import { journalLines } from '../../testing/journals'
import { expect, test } from '../../testing/muster'
import { Stage } from '../../testing/stage'

/** A journal's line is there whole or not at all, so a kill cannot leave such a step halfway. */
async function expectOneLine(muster, step) {
  const { length } = await journalLines(muster)
  await step()
  expect(await journalLines(muster)).toHaveLength(length + 1)
}

/** Kael takes 5 in the fight, and is healed of 2 outside it. */
async function hurtAndHealed(muster) {
  await Stage.duel().open(muster)
  await gm.dealDamage(muster, gm.KAEL, 5)
  await muster.go('party')
  await gm.openRuling(muster, gm.KAEL, 'heal')
  await gm.answer(muster, { amount: 2 })
  await gm.apply(muster)
  return muster.row(gm.KAEL)
}

test('going back to a log line, and forward again, is one change each, and undo still goes by one', async ({
  muster,
}) => {
  const [kael, log] = [muster.row(gm.KAEL), muster.region('log.title')]
  await Stage.duel().open(muster)
  for (const amount of [1, 2, 3, 4]) await gm.dealDamage(muster, gm.KAEL, amount)

  await expectOneLine(muster, async () => {
    await log.getByRole('button').nth(3).click()
    await muster.button('log.go-back').click()
    await expect(kael).toContainText('21 / 22')
  })
  await muster.restart()
  await muster.press('ControlOrMeta+y')
  await expect(kael).toContainText('19 / 22')
  await expectOneLine(muster, async () => {
    await log.getByText(muster.t('log.undone', { n: 2 })).click()
    await log.locator('details').getByRole('button').first().click()
    await muster.button('log.go-forward').click()
    await expect(kael).toContainText('12 / 22')
  })
  await muster.press('ControlOrMeta+z')
  await expect(kael).toContainText('16 / 22')
})

test.for(['tracker', 'party'])(
  'an undo across fights is one change, and so is its redo from the %s',
  async (screen, { muster }) => {
    const kael = await hurtAndHealed(muster)
    await muster.go('tracker')
    await expectOneLine(muster, async () => {
      await muster.press('ControlOrMeta+z')
      await muster.button('undo.both').click()
      await expect(kael).toContainText('22 / 22')
    })
    await muster.restart()
    await muster.go(screen)
    await expectOneLine(muster, async () => {
      await muster.press('ControlOrMeta+y')
      await expect(kael).toContainText('19 / 22')
    })
  },
)

test('redo names an undone change elsewhere that it rests on, and offers to redo both', async ({
  muster,
}) => {
  const kael = await hurtAndHealed(muster)
  await muster.press('ControlOrMeta+z')
  await expect(kael).toContainText('17 / 22')
  await muster.go('tracker')
  await muster.press('ControlOrMeta+z')
  await expect(kael).toContainText('22 / 22')

  await muster.go('party')
  await muster.press('ControlOrMeta+y')
  await expect(muster.notice).toContainText('(Ambush), which was undone too')
  await expectOneLine(muster, async () => {
    await muster.button('redo.both').click()
    await expect(kael).toContainText('19 / 22')
  })
})

test('undoing a deletion leaves the party in its order, also after a restart', async ({ muster }) => {
  async function expectOrder() {
    await muster.row('Odo').waitFor()
    const rows = [...document.querySelectorAll('main li[aria-label]')]
    expect(rows.map((row) => row.getAttribute('aria-label'))).toEqual(['Odo', 'Ilsa', 'Wren'])
  }
  await new Stage().character('Odo').character('Ilsa').character('Wren').open(muster)
  await muster.row('Odo').click()
  await muster.button('party.delete').click()
  await expect(muster.row('Odo')).toBeHidden()
  await muster.press('ControlOrMeta+z')
  await expectOrder()
  await muster.restart()

  await expectOrder()
})
