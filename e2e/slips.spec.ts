import * as gm from '../src-renderer/testing/gm'
import { Keyboard } from '../src-renderer/testing/keyboard'
import { expect, test } from './support/muster'

test('a quick hand’s keys go where they were meant to', async ({ muster }) => {
  const keys = new Keyboard(muster)
  const target = muster.region('tracker.target').getByRole('heading')
  await gm.openSample(muster, 'd100')

  await test.step('N leaves an open card, and its number, as they are', async () => {
    for (const [key, field] of [
      ['1', 'shot/1/test/1'],
      ['d', 'amount'],
    ]) {
      await keys.press(key)
      await gm.answer(muster, { [field]: 12 })
      await keys.press('ControlOrMeta+a', 'n')
      await expect(muster.notice).toHaveText(muster.t('card.first'))
      await expect(muster.input(field)).toHaveValue('12')
      await keys.press('Escape')
      await expect(muster.notice).toBeHidden()
    }
    await expect(muster.acting).toContainText('Ilsa Dray')
  })

  await test.step('with a weapon in hand, the arrows pass over friends', async () => {
    await muster.row('Flame-reader').click()
    await keys.press('1', 'ArrowDown')
    // Brannock stands between the two.
    await expect(target).toHaveText('Wick-bearer 1')
    await keys.press('Escape')
  })

  await test.step('a number typed after picking from a list is the die', async () => {
    await keys.press('t')
    await expect(muster.card.getByRole('combobox').first()).toBeFocused()
    await muster.page.keyboard.type('77')
    await expect(muster.input('test/1')).toHaveValue('77')
    await keys.press('Escape')
  })

  await test.step('from a fallen target, ↑ goes to the last row', async () => {
    await keys.press('-')
    await keys.line('30')
    await keys.palette('select wick-bearer 1')
    await expect(target).toHaveText('Wick-bearer 1')
    await keys.press('ArrowUp')
    await expect(target).toHaveText('Wick-bearer 3')
  })

  await test.step('after a called hit, the next number is the player’s die', async () => {
    await muster.go('rules')
    await muster.field('typed-dice.players').check()
    await muster.go('tracker')
    await muster.row('Wren').click()
    await keys.press('h')
    // Less armour 3 and TB 3, that is 17 on her 11 Wounds: a critical of 6, which rolls for fingers.
    await keys.line('23 r left arm')
    await expect(muster.card.locator('[data-awaited]')).toBeFocused()
    await keys.press('Escape')
  })

  await test.step('Tab goes from a character’s name to the first number', async () => {
    await muster.go('party')
    await muster.button('party.new').click()
    await keys.press('Tab')
    await expect(muster.field('characteristic.ws')).toBeFocused()
  })
})
