import * as gm from '../testing/gm'
import { Keyboard } from '../testing/keyboard'
import { expect, step, test } from '../testing/muster'
import { Stage } from '../testing/stage'

test('running a fight: called results, marked rows, order, reminders, dice and the log', async ({
  muster,
}) => {
  await gm.openSample(muster, 'd100')
  const { page, t } = muster
  const keys = new Keyboard(muster)
  const order = () =>
    page
      .getByRole('list', { name: t('tracker.order') })
      .getByRole('listitem')
      .evaluateAll((rows) => rows.map((row) => row.getAttribute('aria-label')))
  const call = async (key, line) => {
    await keys.press(key)
    await expect(muster.field('command.hit')).toBeFocused()
    await keys.line(line)
  }

  await step('a made-up foe arrives at once, and two more next round', async () => {
    await keys.press('/')
    await keys.line('2 Grukk round 3', 'Shift+Enter')
    await expect(muster.row('Grukk ×2')).toContainText(t('stage.running', { round: 3 }))
    await keys.line('Stray hound third hidden', 'Shift+Enter')
    await gm.answer(muster, { 'roll/1': 1 })
    await gm.apply(muster)
    await expect(muster.row('Stray hound')).toContainText(`${t('tracker.hidden')}${t('side.others')}`)
  })

  await step('−5, +3 and a hit that is soaked', async () => {
    await keys.palette('select stray')
    await call('-', '5')
    await expect(muster.row('Stray hound')).toContainText('5 / 10')
    await call('+', '3')
    await expect(muster.row('Stray hound')).toContainText('8 / 10')
    // No armour, and Toughness Bonus 3.
    await call('h', '7 e pen4 head')
    await expect(muster.row('Stray hound')).toContainText('4 / 10')
    await call('h', '7 hed')
    await expect(muster.row('Stray hound')).toContainText(t('call.unknown', { word: 'hed' }))
    await keys.press('Escape')
  })

  await step('its stat block is changed for it alone', async () => {
    await keys.press('Shift+e')
    await muster.field('stat.wounds').fill('30')
    await keys.press('Enter')
    await expect(muster.row('Stray hound')).toContainText('24 / 30')
  })

  await step('marked rows take a condition together', async () => {
    await muster.row('Wren').click()
    await muster.row('Brannock').click({ modifiers: ['ControlOrMeta'] })
    await muster.row('Wren').click({ modifiers: ['ControlOrMeta'] })
    await keys.press('c')
    await gm.answer(muster, { condition: 'prone' })
    await gm.apply(muster)
    for (const name of ['Wren', 'Brannock'])
      await expect(muster.row(name)).toContainText(t('condition.prone'))
    await keys.press('Escape')
  })

  await step('a row is moved by key', async () => {
    await keys.palette('select wren')
    await keys.press('Alt+ArrowUp')
    expect((await order()).slice(0, 3)).toEqual(['Ilsa Dray', 'Wren', 'Doctor Odo Finch'])
  })

  await step('a reminder stops the turn when it is due', async () => {
    await keys.press('b')
    await page.keyboard.type('The gas takes hold')
    await gm.answer(muster, { span: 'next-turn' })
    await gm.apply(muster)
    await expect(muster.region('tracker.coming-up')).toContainText('Wren: The gas takes hold')
    await keys.press('n')
    await expect(muster.card).toContainText(t('reminder.due', { who: 'Wren', what: 'The gas takes hold' }))
    await gm.apply(muster)
    await expect(muster.acting).toContainText('Wren')
  })

  await step('any dice, from the palette', async () => {
    await keys.palette('2d10+3')
    await gm.answer(muster, { 'roll/1': 4, 'roll/2': 9 })
    await gm.apply(muster)
    await expect(muster.region('log.title')).toContainText('2d10+3: 16')
  })

  await step('back to a line of the log, and forward again', async () => {
    const line = (words) => muster.region('log.title').getByRole('button', { name: words })
    await line('10 → 5').click()
    await expect(muster.button('common.close')).toBeFocused()
    await muster.button('log.go-back').click()
    await expect(muster.row('Stray hound')).toContainText('5 / 10')
    await expect(muster.acting).toContainText('Ilsa Dray')
    await muster
      .region('log.title')
      .getByText(t('log.undone', { n: 8 }))
      .click()
    await line(t('dice.free')).click()
    await muster.button('log.go-forward').click()
    await expect(muster.region('log.title')).toContainText('2d10+3: 16')
    await expect(muster.row('Stray hound')).toContainText('24 / 30')
  })

  await step('a card shows over a stat block that is being changed, and the change is kept', async () => {
    await muster.row('Stray hound').click()
    await keys.press('Shift+e')
    await muster.field('stat.wounds').fill('40')
    await keys.press('ControlOrMeta+e')
    await expect(muster.card).toBeVisible()
    await keys.press('Escape')
    await expect(muster.field('stat.wounds')).toHaveValue('40')
    await keys.press('Escape')
  })

  await step('a number typed after picking an option is the die, not another weapon', async () => {
    await keys.press('1')
    await gm.answer(muster, { mode: 'called' })
    await page.keyboard.type('27')
    await expect(muster.input('shot/1/test/1')).toHaveValue('27')
    await keys.press('Escape')
  })
})

test('like foes attack on one card', async ({ muster }) => {
  await Stage.duel('3 warden').open(muster)
  await gm.passTurnTo(muster, 'Valve Warden 1')
  await muster.press('1')
  await expect(muster.input('shot/1/test/1')).toBeFocused()
  await muster.press('g')
  await expect(muster.card).toContainText('Valve Warden ×3')
  for (const n of [1, 2, 3]) await muster.card.locator(`[name$="-${n}/shot/1/test/1"]`).fill('90')
  await expect(
    muster.card.getByRole('group').getByText(muster.t('attack.misses', { who: gm.KAEL })),
  ).toHaveCount(3)
  await gm.apply(muster)
  await expect(muster.acting).toContainText('Valve Warden 3')
  await gm.passTurnTo(muster, gm.KAEL)

  await step('typed initiative is taken in any order', async () => {
    await muster.go('rules')
    await muster.field('typed-dice.all').check()
    await gm.createEncounter(muster, 'The next day', [gm.KAEL], ['lurker'])
    await muster.button('fight.start').click()
    await muster.input('roll/1').nth(1).fill('10')
    await muster.input('roll/1').nth(0).fill('1')
    await gm.apply(muster)
    await expect(muster.acting).toContainText('Culvert Lurker')
  })
})
