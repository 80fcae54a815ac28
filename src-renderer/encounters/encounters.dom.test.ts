import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as gm from '../testing/gm'
import { expect, step, test } from '../testing/muster'

const [PAUSED, PLANNED] = ['Wreckers in the hold', 'The lamp room']

test('encounters are made, copied, renamed, annotated, searched and exported', async ({ muster }) => {
  const title = () => muster.page.getByRole('heading', { level: 1 })
  const type = (text) => muster.page.keyboard.insertText(text)
  await gm.openSample(muster, 'wng')

  await step('a note never stands in the way of undo', async () => {
    await muster.field('encounter.notes').fill('Żaneta hides a копьё in the <b>grain</b>')
    await muster.press('Escape')
    await muster.press('ControlOrMeta+z')
    await expect(muster.acting).not.toContainText('Maren Holt')
    await expect(muster.field('encounter.notes')).toHaveValue(/Żaneta/)
  })

  await step('Enter alone makes an encounter', async () => {
    await muster.go('encounters')
    await expect(muster.field('encounter.name')).toBeFocused()
    await muster.press('Enter')
    await expect(title()).toHaveText('Encounter 3')
    await muster.go('encounters')
    await muster.button('common.delete', { name: 'Encounter 3' }).click()
    await expect(muster.region('encounter.group.planned').getByRole('listitem')).toContainText([PLANNED])
  })

  await step('a paused fight is copied as a fresh plan', async () => {
    await muster.button('encounter.duplicate', { name: PAUSED }).click()
    await muster.button('encounter.rename', { name: `${PAUSED} (2)` }).click()
    await expect(muster.field('encounter.new-name')).toBeFocused()
    await type('Second wave')
    await muster.press('Enter')
    await expect(muster.region('encounter.group.planned').getByRole('listitem').first()).toContainText(
      /Second wave.*Maren Holt.*Wreck-picker \(12\), Boarder ×2, Hull Breaker/,
    )
    await gm.openEncounter(muster, 'Second wave')
    await expect(muster.row('Wreck-picker')).toContainText('12 / 12')
    await expect(muster.row('Boarder 1')).toContainText('2 / 2')
    await expect(muster.field('encounter.notes')).toHaveValue(/Żaneta/)
  })

  await step('the log is saved as Markdown', async () => {
    const file = join(muster.scratch, 'log.md')
    await muster.go('encounters')
    await muster.willPick(file)
    await muster.button('encounter.export', { name: PAUSED }).click()
    await muster.page.getByText(muster.t('file.saved', { file: 'log.md' })).waitFor()
    const text = readFileSync(file, 'utf8')
    expect(text).toContain('Żaneta hides a копьё in the \\<b\\>grain\\</b\\>')
    expect(text).toContain('### Round 1\n\n- ')
  })

  await step('what is typed outlives a window that is closed at once', async () => {
    await muster.field('encounter.campaign-notes').fill('The pilot lied.')
    await muster.restart()
    await expect(muster.field('encounter.campaign-notes')).toHaveValue('The pilot lied.')
  })

  await step('a hit leads to its note or its fight', async () => {
    const hits = muster.region('search.hits').getByRole('listitem')
    await muster.field('search.label').fill('КОПЬЕ zaneta')
    await expect(hits).toContainText(['Second wave', PAUSED])
    await muster.field('search.label').fill('stowaway')
    await muster.press('Enter')
    await expect(muster.field('encounter.notes')).toBeFocused()
    await expect(muster.field('encounter.notes')).toHaveValue(/^A stowaway/)

    await muster.go('encounters')
    await muster.field('search.label').fill('maren rifle')
    await hits.click()
    await expect(title()).toHaveText(PAUSED)
    await expect(muster.page.getByRole('complementary', { name: /^Maren Holt: Assault rifle/ })).toBeVisible()
  })
})
