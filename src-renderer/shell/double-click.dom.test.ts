import { expect, test } from '../testing/muster'
import { Stage } from '../testing/stage'

/** One click of a run, as Chromium counts them. With no layout, the test says what is under the pointer. */
const click = (locator, detail) =>
  locator.evaluate((element) => {
    for (const type of ['mousedown', 'mouseup', 'click'])
      element.dispatchEvent(new MouseEvent(type, { bubbles: true, cancelable: true, detail }))
  })

const party = () => new Stage().character('Ash').character('Bran').character('Cole')
const rows = (muster) => muster.page.getByRole('listitem', { name: /^(Ash|Bran|Cole)$/ })

test('a double click on Delete removes one character', async ({ muster }) => {
  await party().open(muster)
  await muster.row('Ash').click()
  await muster.button('party.delete').dblclick()
  await expect(rows(muster)).toHaveCount(2)
})

test('Enter held on Delete removes nobody else', async ({ muster }) => {
  await party().open(muster)
  const held = new KeyboardEvent('keydown', { key: 'Enter', repeat: true, bubbles: true, cancelable: true })
  await muster.button('party.delete').evaluate((button) => button.dispatchEvent(held))
  expect(held.defaultPrevented).toBe(true)
})

test('a second click does nothing to what has taken the first one’s place', async ({ muster }) => {
  await party().open(muster)
  await click(muster.button('party.edit'), 1)
  await click(muster.field('party.player'), 2)
  await click(muster.button('card.cancel'), 3)
  await expect(muster.field('party.player')).toBeChecked()
})

test('each quick click on Undo undoes, though Redo appears under the pointer', async ({ muster }) => {
  await party().open(muster)
  await click(muster.page.getByTitle(/^Undo/), 1)
  await click(muster.page.getByTitle(/^Redo/), 2)
  await expect(rows(muster)).toHaveCount(1)
})

test('each quick click counts on a stepper and on a tick', async ({ muster }) => {
  await new Stage('wng').open(muster)
  const glory = muster.page.getByRole('group', { name: 'Glory' })
  await glory.getByRole('button').last().dblclick()
  await expect(glory.locator('b')).toHaveText('2')

  await muster.button('party.new').click()
  await muster.field('party.player').dblclick()
  await expect(muster.field('party.player')).toBeChecked()
})
